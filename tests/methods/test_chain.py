import itertools

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tflesion.methods.chain import Candidates, ChainModel, positions_of

SPINE = np.array([(20, 0), (12, 33), (4, 68), (0, 104), (2, 140), (14, 172)], float)
EVERYWHERE = np.array([[-200, -200], [200, 400]])


def fitted(**parameters):
    spines = SPINE + np.random.default_rng(0).normal(0, 2, (40, 6, 2))
    return ChainModel(**parameters).fit(spines)


def every_chain(count):
    for first, last in itertools.combinations(range(6), 2):
        for middle in itertools.permutations(range(count), last - first + 1):
            yield np.array([-1] * first + list(middle) + [-1] * (5 - last))


@pytest.mark.parametrize("seed", range(6))
def test_the_solver_equals_brute_force(seed):
    rng = np.random.default_rng(seed)
    points = rng.permutation(SPINE + rng.normal(0, rng.choice([2, 12]), (6, 2)))
    view = np.array([[-100, rng.uniform(-40, 60)], [100, rng.uniform(110, 220)]])
    image = Candidates(points, rng.uniform(0, 5, (6, 6)), view)
    model = fitted(missing_cost=[1, 3, 4, 5, 8, 30][seed])
    least = min(model.energy(image, chosen) for chosen in every_chain(6))
    assert model.energy(image, model.solve(image)) == pytest.approx(least, abs=1e-3)


@given(st.integers(0, 4), st.integers(2, 6), st.integers(0, 99))
def test_discs_out_of_view_shift_no_names(first, count, seed):
    levels = np.arange(6)[first : first + count]
    clutter = np.random.default_rng(seed).uniform(-50, 200, (5, 2))
    costs = np.full((6, len(levels) + 5), 12.0)
    costs[levels, np.arange(len(levels))] = 0.1
    image = Candidates(np.vstack([SPINE[levels], clutter]), costs, EVERYWHERE)
    found = positions_of(image, fitted().solve(image))
    assert np.array_equal(found[levels], SPINE[levels])
    assert np.isnan(np.delete(found, levels, axis=0)).all()


def test_geometry_alone_names_discs_that_look_alike():
    decoys = [(28, -32), (40, 190), (-60, 70)]
    image = Candidates(np.vstack([decoys, SPINE]), np.ones((6, 9)), EVERYWHERE)
    assert fitted().solve(image).tolist() == [3, 4, 5, 6, 7, 8]


def test_one_candidate_makes_no_chain():
    assert fitted().solve(Candidates(SPINE[:1], np.zeros((6, 1)), EVERYWHERE)).tolist() == [-1] * 6


def test_it_learns_from_partly_marked_spines():
    assert ChainModel().weight == 0.5
    spines = np.stack([SPINE, SPINE])
    spines[0, :2] = spines[1, 5] = np.nan
    assert np.allclose(ChainModel().fit(spines).geometry_, ChainModel().fit(SPINE[None]).geometry_)
    with pytest.raises(ValueError, match="three neighbouring"):
        ChainModel().fit(spines[:1])

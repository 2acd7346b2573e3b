<?xml version="1.0"?>
<net name="Model22" version="11">
	<layers>
		<layer id="0" name="batch" type="Parameter" version="opset1">
			<data shape="?,?,?,?,1" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="batch:0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1" name="volumes/encoder_0/down/kernel" type="Parameter" version="opset1">
			<data shape="3,3,3,1,16" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="volumes/encoder_0/down/kernel:0">
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="2" name="volumes/encoder_0/down/bias" type="Parameter" version="opset1">
			<data shape="16" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="volumes/encoder_0/down/bias:0">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="3" name="volumes/encoder_0/first/kernel" type="Parameter" version="opset1">
			<data shape="3,3,3,16,16" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="volumes/encoder_0/first/kernel:0">
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="4" name="volumes/encoder_0/first/bias" type="Parameter" version="opset1">
			<data shape="16" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="volumes/encoder_0/first/bias:0">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="5" name="volumes/encoder_0/second/kernel" type="Parameter" version="opset1">
			<data shape="3,3,3,16,16" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="volumes/encoder_0/second/kernel:0">
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="6" name="volumes/encoder_0/second/bias" type="Parameter" version="opset1">
			<data shape="16" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="volumes/encoder_0/second/bias:0">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="7" name="volumes/encoder_1/down/kernel" type="Parameter" version="opset1">
			<data shape="3,3,3,16,32" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="volumes/encoder_1/down/kernel:0">
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>16</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="8" name="volumes/encoder_1/down/bias" type="Parameter" version="opset1">
			<data shape="32" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="volumes/encoder_1/down/bias:0">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="9" name="volumes/encoder_1/first/kernel" type="Parameter" version="opset1">
			<data shape="3,3,3,32,32" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="volumes/encoder_1/first/kernel:0">
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="10" name="volumes/encoder_1/first/bias" type="Parameter" version="opset1">
			<data shape="32" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="volumes/encoder_1/first/bias:0">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="11" name="volumes/encoder_1/second/kernel" type="Parameter" version="opset1">
			<data shape="3,3,3,32,32" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="volumes/encoder_1/second/kernel:0">
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="12" name="volumes/encoder_1/second/bias" type="Parameter" version="opset1">
			<data shape="32" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="volumes/encoder_1/second/bias:0">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="13" name="volumes/encoder_2/down/kernel" type="Parameter" version="opset1">
			<data shape="3,3,3,32,48" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="volumes/encoder_2/down/kernel:0">
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>32</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="14" name="volumes/encoder_2/down/bias" type="Parameter" version="opset1">
			<data shape="48" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="volumes/encoder_2/down/bias:0">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="15" name="volumes/encoder_2/first/kernel" type="Parameter" version="opset1">
			<data shape="3,3,3,48,48" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="volumes/encoder_2/first/kernel:0">
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>48</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="16" name="volumes/encoder_2/first/bias" type="Parameter" version="opset1">
			<data shape="48" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="volumes/encoder_2/first/bias:0">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="17" name="volumes/encoder_2/second/kernel" type="Parameter" version="opset1">
			<data shape="3,3,3,48,48" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="volumes/encoder_2/second/kernel:0">
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>48</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="18" name="volumes/encoder_2/second/bias" type="Parameter" version="opset1">
			<data shape="48" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="volumes/encoder_2/second/bias:0">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="19" name="volumes/encoder_3/down/kernel" type="Parameter" version="opset1">
			<data shape="3,3,3,48,64" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="volumes/encoder_3/down/kernel:0">
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>48</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="20" name="volumes/encoder_3/down/bias" type="Parameter" version="opset1">
			<data shape="64" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="volumes/encoder_3/down/bias:0">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="21" name="volumes/encoder_3/first/kernel" type="Parameter" version="opset1">
			<data shape="3,3,3,64,64" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="volumes/encoder_3/first/kernel:0">
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>64</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="22" name="volumes/encoder_3/first/bias" type="Parameter" version="opset1">
			<data shape="64" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="volumes/encoder_3/first/bias:0">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="23" name="volumes/encoder_3/second/kernel" type="Parameter" version="opset1">
			<data shape="3,3,3,64,64" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="volumes/encoder_3/second/kernel:0">
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>64</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="24" name="volumes/encoder_3/second/bias" type="Parameter" version="opset1">
			<data shape="64" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="volumes/encoder_3/second/bias:0">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="25" name="volumes/decoder_0/up/kernel" type="Parameter" version="opset1">
			<data shape="2,2,2,16,32" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="volumes/decoder_0/up/kernel:0">
					<dim>2</dim>
					<dim>2</dim>
					<dim>2</dim>
					<dim>16</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="26" name="volumes/decoder_0/merge/kernel" type="Parameter" version="opset1">
			<data shape="3,3,3,16,16" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="volumes/decoder_0/merge/kernel:0">
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="27" name="volumes/decoder_0/merge/bias" type="Parameter" version="opset1">
			<data shape="16" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="volumes/decoder_0/merge/bias:0">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="28" name="volumes/decoder_1/up/kernel" type="Parameter" version="opset1">
			<data shape="2,2,2,32,48" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="volumes/decoder_1/up/kernel:0">
					<dim>2</dim>
					<dim>2</dim>
					<dim>2</dim>
					<dim>32</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="29" name="volumes/decoder_1/merge/kernel" type="Parameter" version="opset1">
			<data shape="3,3,3,32,32" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="volumes/decoder_1/merge/kernel:0">
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="30" name="volumes/decoder_1/merge/bias" type="Parameter" version="opset1">
			<data shape="32" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="volumes/decoder_1/merge/bias:0">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="31" name="volumes/decoder_2/up/kernel" type="Parameter" version="opset1">
			<data shape="2,2,2,48,64" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="volumes/decoder_2/up/kernel:0">
					<dim>2</dim>
					<dim>2</dim>
					<dim>2</dim>
					<dim>48</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="32" name="volumes/decoder_2/merge/kernel" type="Parameter" version="opset1">
			<data shape="3,3,3,48,48" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="volumes/decoder_2/merge/kernel:0">
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>48</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="33" name="volumes/decoder_2/merge/bias" type="Parameter" version="opset1">
			<data shape="48" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="volumes/decoder_2/merge/bias:0">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="34" name="volumes/head/kernel" type="Parameter" version="opset1">
			<data shape="1,1,1,16,8" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="volumes/head/kernel:0">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>16</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="35" name="volumes/head/bias" type="Parameter" version="opset1">
			<data shape="8" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="volumes/head/bias:0">
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="36" name="slices/encoder_0/down/kernel" type="Parameter" version="opset1">
			<data shape="1,3,3,1,16" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="slices/encoder_0/down/kernel:0">
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="37" name="slices/encoder_0/down/bias" type="Parameter" version="opset1">
			<data shape="16" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="slices/encoder_0/down/bias:0">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="38" name="slices/encoder_0/first/kernel" type="Parameter" version="opset1">
			<data shape="1,3,3,16,16" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="slices/encoder_0/first/kernel:0">
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="39" name="slices/encoder_0/first/bias" type="Parameter" version="opset1">
			<data shape="16" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="slices/encoder_0/first/bias:0">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="40" name="slices/encoder_0/second/kernel" type="Parameter" version="opset1">
			<data shape="1,3,3,16,16" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="slices/encoder_0/second/kernel:0">
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="41" name="slices/encoder_0/second/bias" type="Parameter" version="opset1">
			<data shape="16" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="slices/encoder_0/second/bias:0">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="42" name="slices/encoder_0/across/kernel" type="Parameter" version="opset1">
			<data shape="3,1,1,16,16" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="slices/encoder_0/across/kernel:0">
					<dim>3</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="43" name="slices/encoder_1/down/kernel" type="Parameter" version="opset1">
			<data shape="1,3,3,16,32" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="slices/encoder_1/down/kernel:0">
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>16</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="44" name="slices/encoder_1/down/bias" type="Parameter" version="opset1">
			<data shape="32" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="slices/encoder_1/down/bias:0">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="45" name="slices/encoder_1/first/kernel" type="Parameter" version="opset1">
			<data shape="1,3,3,32,32" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="slices/encoder_1/first/kernel:0">
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="46" name="slices/encoder_1/first/bias" type="Parameter" version="opset1">
			<data shape="32" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="slices/encoder_1/first/bias:0">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="47" name="slices/encoder_1/second/kernel" type="Parameter" version="opset1">
			<data shape="1,3,3,32,32" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="slices/encoder_1/second/kernel:0">
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="48" name="slices/encoder_1/second/bias" type="Parameter" version="opset1">
			<data shape="32" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="slices/encoder_1/second/bias:0">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="49" name="slices/encoder_1/across/kernel" type="Parameter" version="opset1">
			<data shape="3,1,1,32,32" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="slices/encoder_1/across/kernel:0">
					<dim>3</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="50" name="slices/encoder_2/down/kernel" type="Parameter" version="opset1">
			<data shape="1,3,3,32,48" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="slices/encoder_2/down/kernel:0">
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>32</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="51" name="slices/encoder_2/down/bias" type="Parameter" version="opset1">
			<data shape="48" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="slices/encoder_2/down/bias:0">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="52" name="slices/encoder_2/first/kernel" type="Parameter" version="opset1">
			<data shape="1,3,3,48,48" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="slices/encoder_2/first/kernel:0">
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>48</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="53" name="slices/encoder_2/first/bias" type="Parameter" version="opset1">
			<data shape="48" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="slices/encoder_2/first/bias:0">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="54" name="slices/encoder_2/second/kernel" type="Parameter" version="opset1">
			<data shape="1,3,3,48,48" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="slices/encoder_2/second/kernel:0">
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>48</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="55" name="slices/encoder_2/second/bias" type="Parameter" version="opset1">
			<data shape="48" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="slices/encoder_2/second/bias:0">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="56" name="slices/encoder_2/across/kernel" type="Parameter" version="opset1">
			<data shape="3,1,1,48,48" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="slices/encoder_2/across/kernel:0">
					<dim>3</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>48</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="57" name="slices/encoder_3/down/kernel" type="Parameter" version="opset1">
			<data shape="1,3,3,48,64" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="slices/encoder_3/down/kernel:0">
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>48</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="58" name="slices/encoder_3/down/bias" type="Parameter" version="opset1">
			<data shape="64" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="slices/encoder_3/down/bias:0">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="59" name="slices/encoder_3/first/kernel" type="Parameter" version="opset1">
			<data shape="1,3,3,64,64" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="slices/encoder_3/first/kernel:0">
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>64</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="60" name="slices/encoder_3/first/bias" type="Parameter" version="opset1">
			<data shape="64" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="slices/encoder_3/first/bias:0">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="61" name="slices/encoder_3/second/kernel" type="Parameter" version="opset1">
			<data shape="1,3,3,64,64" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="slices/encoder_3/second/kernel:0">
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>64</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="62" name="slices/encoder_3/second/bias" type="Parameter" version="opset1">
			<data shape="64" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="slices/encoder_3/second/bias:0">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="63" name="slices/encoder_3/across/kernel" type="Parameter" version="opset1">
			<data shape="3,1,1,64,64" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="slices/encoder_3/across/kernel:0">
					<dim>3</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>64</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="64" name="slices/decoder_0/up/kernel" type="Parameter" version="opset1">
			<data shape="1,2,2,16,32" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="slices/decoder_0/up/kernel:0">
					<dim>1</dim>
					<dim>2</dim>
					<dim>2</dim>
					<dim>16</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="65" name="slices/decoder_0/merge/kernel" type="Parameter" version="opset1">
			<data shape="1,3,3,16,16" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="slices/decoder_0/merge/kernel:0">
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="66" name="slices/decoder_0/merge/bias" type="Parameter" version="opset1">
			<data shape="16" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="slices/decoder_0/merge/bias:0">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="67" name="slices/decoder_1/up/kernel" type="Parameter" version="opset1">
			<data shape="1,2,2,32,48" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="slices/decoder_1/up/kernel:0">
					<dim>1</dim>
					<dim>2</dim>
					<dim>2</dim>
					<dim>32</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="68" name="slices/decoder_1/merge/kernel" type="Parameter" version="opset1">
			<data shape="1,3,3,32,32" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="slices/decoder_1/merge/kernel:0">
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="69" name="slices/decoder_1/merge/bias" type="Parameter" version="opset1">
			<data shape="32" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="slices/decoder_1/merge/bias:0">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="70" name="slices/decoder_2/up/kernel" type="Parameter" version="opset1">
			<data shape="1,2,2,48,64" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="slices/decoder_2/up/kernel:0">
					<dim>1</dim>
					<dim>2</dim>
					<dim>2</dim>
					<dim>48</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="71" name="slices/decoder_2/merge/kernel" type="Parameter" version="opset1">
			<data shape="1,3,3,48,48" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="slices/decoder_2/merge/kernel:0">
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>48</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="72" name="slices/decoder_2/merge/bias" type="Parameter" version="opset1">
			<data shape="48" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="slices/decoder_2/merge/bias:0">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="73" name="slices/head/kernel" type="Parameter" version="opset1">
			<data shape="1,1,1,16,4" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="slices/head/kernel:0">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>16</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="74" name="slices/head/bias" type="Parameter" version="opset1">
			<data shape="4" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="slices/head/bias:0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="75" name="Constant_119103" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="0" size="40" />
			<output>
				<port id="0" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="76" name="Transpose_119104" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="77" name="Constant_119105" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="40" size="40" />
			<output>
				<port id="0" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="78" name="Transpose_119106" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>1</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="79" name="Convolution_119107" type="Convolution" version="opset1">
			<data strides="2, 2, 2" dilations="1, 1, 1" pads_begin="0, 0, 0" pads_end="0, 0, 0" auto_pad="same_upper" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="80" name="Constant_139914" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="80" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="81" name="Transpose_139915" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="82" name="Constant_139916" type="Const" version="opset1">
			<data element_type="i32" shape="5" offset="88" size="20" />
			<output>
				<port id="0" precision="I32">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="83" name="Transpose_139912" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
				<port id="1" precision="I32">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="extractor/volumes/encoder_0/down/Reshape:0">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="84" name="Constant_139910" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="108" size="16" />
			<output>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="85" name="Transpose_139906" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="extractor/volumes/encoder_0/down/Squeeze:0">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="86" name="Constant_139907" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="128" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="87" name="Transpose_132125" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="88" name="Transpose_132127" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="89" name="Transpose_132129" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="90" name="Constant_119114" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="40" size="40" />
			<output>
				<port id="0" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="91" name="Transpose_119115" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>16</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="92" name="Convolution_119116" type="Convolution" version="opset1">
			<data strides="1, 1, 1" dilations="1, 1, 1" pads_begin="0, 0, 0" pads_end="0, 0, 0" auto_pad="same_upper" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="93" name="Constant_139927" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="80" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="94" name="Transpose_139928" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="95" name="Constant_139929" type="Const" version="opset1">
			<data element_type="i32" shape="5" offset="88" size="20" />
			<output>
				<port id="0" precision="I32">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="96" name="Transpose_139925" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
				<port id="1" precision="I32">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="extractor/volumes/encoder_0/first/Reshape:0">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="97" name="Constant_139923" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="108" size="16" />
			<output>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="98" name="Transpose_139919" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="extractor/volumes/encoder_0/first/Squeeze:0">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="99" name="Constant_139920" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="128" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="100" name="Transpose_132133" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="101" name="Transpose_132135" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="102" name="Transpose_132137" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="103" name="Constant_119123" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="40" size="40" />
			<output>
				<port id="0" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="104" name="Transpose_119124" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>16</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="105" name="Convolution_119125" type="Convolution" version="opset1">
			<data strides="1, 1, 1" dilations="1, 1, 1" pads_begin="0, 0, 0" pads_end="0, 0, 0" auto_pad="same_upper" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="106" name="Constant_139940" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="80" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="107" name="Transpose_139941" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="108" name="Constant_139942" type="Const" version="opset1">
			<data element_type="i32" shape="5" offset="88" size="20" />
			<output>
				<port id="0" precision="I32">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="109" name="Transpose_139938" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
				<port id="1" precision="I32">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="extractor/volumes/encoder_0/second/Reshape:0">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="110" name="Constant_139936" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="108" size="16" />
			<output>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="111" name="Transpose_139932" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="extractor/volumes/encoder_0/second/Squeeze:0">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="112" name="Constant_139933" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="128" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="113" name="Transpose_132141" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="114" name="Transpose_132143" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="115" name="Transpose_132147" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="116" name="Transpose_132149" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="117" name="Constant_119149" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="40" size="40" />
			<output>
				<port id="0" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="118" name="Transpose_119150" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>16</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>32</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="119" name="Convolution_119151" type="Convolution" version="opset1">
			<data strides="2, 2, 2" dilations="1, 1, 1" pads_begin="0, 0, 0" pads_end="0, 0, 0" auto_pad="same_upper" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="120" name="Constant_139953" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="80" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="121" name="Transpose_139954" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="122" name="Constant_139955" type="Const" version="opset1">
			<data element_type="i32" shape="5" offset="160" size="20" />
			<output>
				<port id="0" precision="I32">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="123" name="Transpose_139951" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
				</port>
				<port id="1" precision="I32">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="extractor/volumes/encoder_1/down/Reshape:0">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="124" name="Constant_139949" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="108" size="16" />
			<output>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="125" name="Transpose_139945" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="extractor/volumes/encoder_1/down/Squeeze:0">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="126" name="Constant_139946" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="128" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="127" name="Transpose_132153" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="128" name="Transpose_132155" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="129" name="Transpose_132157" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="130" name="Constant_119158" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="40" size="40" />
			<output>
				<port id="0" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="131" name="Transpose_119159" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="132" name="Convolution_119160" type="Convolution" version="opset1">
			<data strides="1, 1, 1" dilations="1, 1, 1" pads_begin="0, 0, 0" pads_end="0, 0, 0" auto_pad="same_upper" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="133" name="Constant_139966" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="80" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="134" name="Transpose_139967" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="135" name="Constant_139968" type="Const" version="opset1">
			<data element_type="i32" shape="5" offset="160" size="20" />
			<output>
				<port id="0" precision="I32">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="136" name="Transpose_139964" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
				</port>
				<port id="1" precision="I32">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="extractor/volumes/encoder_1/first/Reshape:0">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="137" name="Constant_139962" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="108" size="16" />
			<output>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="138" name="Transpose_139958" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="extractor/volumes/encoder_1/first/Squeeze:0">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="139" name="Constant_139959" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="128" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="140" name="Transpose_132161" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="141" name="Transpose_132163" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="142" name="Transpose_132165" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="143" name="Constant_119167" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="40" size="40" />
			<output>
				<port id="0" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="144" name="Transpose_119168" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="145" name="Convolution_119169" type="Convolution" version="opset1">
			<data strides="1, 1, 1" dilations="1, 1, 1" pads_begin="0, 0, 0" pads_end="0, 0, 0" auto_pad="same_upper" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="146" name="Constant_139979" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="80" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="147" name="Transpose_139980" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="148" name="Constant_139981" type="Const" version="opset1">
			<data element_type="i32" shape="5" offset="160" size="20" />
			<output>
				<port id="0" precision="I32">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="149" name="Transpose_139977" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
				</port>
				<port id="1" precision="I32">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="extractor/volumes/encoder_1/second/Reshape:0">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="150" name="Constant_139975" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="108" size="16" />
			<output>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="151" name="Transpose_139971" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="extractor/volumes/encoder_1/second/Squeeze:0">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="152" name="Constant_139972" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="128" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="153" name="Transpose_132169" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="154" name="Transpose_132171" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="155" name="Transpose_132175" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="156" name="Transpose_132177" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="157" name="Constant_119193" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="40" size="40" />
			<output>
				<port id="0" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="158" name="Transpose_119194" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>32</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>48</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="159" name="Convolution_119195" type="Convolution" version="opset1">
			<data strides="2, 2, 2" dilations="1, 1, 1" pads_begin="0, 0, 0" pads_end="0, 0, 0" auto_pad="same_upper" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>48</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="160" name="Constant_139992" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="80" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="161" name="Transpose_139993" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="162" name="Constant_139994" type="Const" version="opset1">
			<data element_type="i32" shape="5" offset="180" size="20" />
			<output>
				<port id="0" precision="I32">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="163" name="Transpose_139990" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>48</dim>
				</port>
				<port id="1" precision="I32">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="extractor/volumes/encoder_2/down/Reshape:0">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="164" name="Constant_139988" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="108" size="16" />
			<output>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="165" name="Transpose_139984" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="extractor/volumes/encoder_2/down/Squeeze:0">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="166" name="Constant_139985" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="128" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="167" name="Transpose_132181" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="168" name="Transpose_132183" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="169" name="Transpose_132185" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="170" name="Constant_119202" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="40" size="40" />
			<output>
				<port id="0" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="171" name="Transpose_119203" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>48</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>48</dim>
					<dim>48</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="172" name="Convolution_119204" type="Convolution" version="opset1">
			<data strides="1, 1, 1" dilations="1, 1, 1" pads_begin="0, 0, 0" pads_end="0, 0, 0" auto_pad="same_upper" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>48</dim>
					<dim>48</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="173" name="Constant_140005" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="80" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="174" name="Transpose_140006" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="175" name="Constant_140007" type="Const" version="opset1">
			<data element_type="i32" shape="5" offset="180" size="20" />
			<output>
				<port id="0" precision="I32">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="176" name="Transpose_140003" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>48</dim>
				</port>
				<port id="1" precision="I32">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="extractor/volumes/encoder_2/first/Reshape:0">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="177" name="Constant_140001" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="108" size="16" />
			<output>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="178" name="Transpose_139997" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="extractor/volumes/encoder_2/first/Squeeze:0">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="179" name="Constant_139998" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="128" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="180" name="Transpose_132189" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="181" name="Transpose_132191" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="182" name="Transpose_132193" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="183" name="Constant_119211" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="40" size="40" />
			<output>
				<port id="0" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="184" name="Transpose_119212" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>48</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>48</dim>
					<dim>48</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="185" name="Convolution_119213" type="Convolution" version="opset1">
			<data strides="1, 1, 1" dilations="1, 1, 1" pads_begin="0, 0, 0" pads_end="0, 0, 0" auto_pad="same_upper" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>48</dim>
					<dim>48</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="186" name="Constant_140018" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="80" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="187" name="Transpose_140019" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="188" name="Constant_140020" type="Const" version="opset1">
			<data element_type="i32" shape="5" offset="180" size="20" />
			<output>
				<port id="0" precision="I32">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="189" name="Transpose_140016" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>48</dim>
				</port>
				<port id="1" precision="I32">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="extractor/volumes/encoder_2/second/Reshape:0">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="190" name="Constant_140014" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="108" size="16" />
			<output>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="191" name="Transpose_140010" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="extractor/volumes/encoder_2/second/Squeeze:0">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="192" name="Constant_140011" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="128" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="193" name="Transpose_132197" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="194" name="Transpose_132199" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="195" name="Transpose_132203" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="196" name="Transpose_132205" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="197" name="Constant_119233" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="40" size="40" />
			<output>
				<port id="0" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="198" name="Transpose_119234" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>48</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>64</dim>
					<dim>48</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="199" name="Convolution_119235" type="Convolution" version="opset1">
			<data strides="2, 2, 2" dilations="1, 1, 1" pads_begin="0, 0, 0" pads_end="0, 0, 0" auto_pad="same_upper" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>48</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="200" name="Constant_140031" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="80" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="201" name="Transpose_140032" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="202" name="Constant_140033" type="Const" version="opset1">
			<data element_type="i32" shape="5" offset="200" size="20" />
			<output>
				<port id="0" precision="I32">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="203" name="Transpose_140029" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
				</port>
				<port id="1" precision="I32">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="extractor/volumes/encoder_3/down/Reshape:0">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="204" name="Constant_140027" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="108" size="16" />
			<output>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="205" name="Transpose_140023" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="extractor/volumes/encoder_3/down/Squeeze:0">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="206" name="Constant_140024" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="128" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="207" name="Transpose_132209" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="208" name="Transpose_132211" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="209" name="Transpose_132213" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="210" name="Constant_119242" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="40" size="40" />
			<output>
				<port id="0" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="211" name="Transpose_119243" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>64</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="212" name="Convolution_119244" type="Convolution" version="opset1">
			<data strides="1, 1, 1" dilations="1, 1, 1" pads_begin="0, 0, 0" pads_end="0, 0, 0" auto_pad="same_upper" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="213" name="Constant_140044" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="80" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="214" name="Transpose_140045" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="215" name="Constant_140046" type="Const" version="opset1">
			<data element_type="i32" shape="5" offset="200" size="20" />
			<output>
				<port id="0" precision="I32">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="216" name="Transpose_140042" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
				</port>
				<port id="1" precision="I32">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="extractor/volumes/encoder_3/first/Reshape:0">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="217" name="Constant_140040" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="108" size="16" />
			<output>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="218" name="Transpose_140036" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="extractor/volumes/encoder_3/first/Squeeze:0">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="219" name="Constant_140037" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="128" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="220" name="Transpose_132217" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="221" name="Transpose_132219" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="222" name="Transpose_132221" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="223" name="Constant_119251" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="40" size="40" />
			<output>
				<port id="0" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="224" name="Transpose_119252" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>64</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="225" name="Convolution_119253" type="Convolution" version="opset1">
			<data strides="1, 1, 1" dilations="1, 1, 1" pads_begin="0, 0, 0" pads_end="0, 0, 0" auto_pad="same_upper" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="226" name="Constant_140057" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="80" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="227" name="Transpose_140058" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="228" name="Constant_140059" type="Const" version="opset1">
			<data element_type="i32" shape="5" offset="200" size="20" />
			<output>
				<port id="0" precision="I32">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="229" name="Transpose_140055" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
				</port>
				<port id="1" precision="I32">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="extractor/volumes/encoder_3/second/Reshape:0">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="230" name="Constant_140053" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="108" size="16" />
			<output>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="231" name="Transpose_140049" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="extractor/volumes/encoder_3/second/Squeeze:0">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="232" name="Constant_140050" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="128" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="233" name="Transpose_132225" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="234" name="Transpose_132227" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="235" name="Transpose_132231" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="236" name="Transpose_132233" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="237" name="Constant_119308" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="40" size="40" />
			<output>
				<port id="0" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="238" name="Transpose_119309" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>2</dim>
					<dim>2</dim>
					<dim>2</dim>
					<dim>48</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>64</dim>
					<dim>48</dim>
					<dim>2</dim>
					<dim>2</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="239" name="Gather_132235" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="240" name="Constant_132232" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="224" size="40" />
			<output>
				<port id="0" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="241" name="Constant_132234" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="264" size="4" />
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="242" name="extractor/volumes/decoder_2/up/Shape" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I32">
					<dim>5</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
				<port id="2" precision="I32" />
			</input>
			<output>
				<port id="3" precision="I32" names="extractor/volumes/decoder_2/up/Shape:0">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="243" name="extractor/volumes/decoder_2/up/strided_slice/stack" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="264" size="4" />
			<output>
				<port id="0" precision="I32" names="extractor/volumes/decoder_2/up/strided_slice/stack:0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="244" name="extractor/volumes/decoder_2/up/strided_slice/stack_1" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="268" size="4" />
			<output>
				<port id="0" precision="I32" names="extractor/volumes/decoder_2/up/strided_slice/stack_1:0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="245" name="extractor/volumes/decoder_2/up/strided_slice/stack_2" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="268" size="4" />
			<output>
				<port id="0" precision="I32" names="extractor/volumes/decoder_2/up/strided_slice/stack_2:0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="246" name="extractor/volumes/decoder_2/up/strided_slice" type="StridedSlice" version="opset1">
			<data begin_mask="0" end_mask="0" new_axis_mask="0" shrink_axis_mask="1" ellipsis_mask="0" />
			<input>
				<port id="0" precision="I32">
					<dim>5</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
				<port id="3" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="I32" names="extractor/volumes/decoder_2/up/strided_slice:0" />
			</output>
		</layer>
		<layer id="247" name="Constant_119301" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="80" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="248" name="Unsqueeze_119302" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I32" />
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="249" name="extractor/volumes/decoder_2/up/strided_slice_1/stack" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="268" size="4" />
			<output>
				<port id="0" precision="I32" names="extractor/volumes/decoder_2/up/strided_slice_1/stack:0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="250" name="extractor/volumes/decoder_2/up/strided_slice_1/stack_1" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="272" size="4" />
			<output>
				<port id="0" precision="I32" names="extractor/volumes/decoder_2/up/strided_slice_1/stack_1:0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="251" name="extractor/volumes/decoder_2/up/strided_slice_1/stack_2" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="268" size="4" />
			<output>
				<port id="0" precision="I32" names="extractor/volumes/decoder_2/up/strided_slice_1/stack_2:0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="252" name="extractor/volumes/decoder_2/up/strided_slice_1" type="StridedSlice" version="opset1">
			<data begin_mask="0" end_mask="0" new_axis_mask="0" shrink_axis_mask="1" ellipsis_mask="0" />
			<input>
				<port id="0" precision="I32">
					<dim>5</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
				<port id="3" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="I32" names="extractor/volumes/decoder_2/up/strided_slice_1:0" />
			</output>
		</layer>
		<layer id="253" name="extractor/volumes/decoder_2/up/sub/y" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="268" size="4" />
			<output>
				<port id="0" precision="I32" names="extractor/volumes/decoder_2/up/sub/y:0" />
			</output>
		</layer>
		<layer id="254" name="extractor/volumes/decoder_2/up/sub" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I32" />
				<port id="1" precision="I32" />
			</input>
			<output>
				<port id="2" precision="I32" names="extractor/volumes/decoder_2/up/sub:0" />
			</output>
		</layer>
		<layer id="255" name="extractor/volumes/decoder_2/up/mul/y" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="272" size="4" />
			<output>
				<port id="0" precision="I32" names="extractor/volumes/decoder_2/up/mul/y:0" />
			</output>
		</layer>
		<layer id="256" name="extractor/volumes/decoder_2/up/mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I32" />
				<port id="1" precision="I32" />
			</input>
			<output>
				<port id="2" precision="I32" names="extractor/volumes/decoder_2/up/mul:0" />
			</output>
		</layer>
		<layer id="257" name="extractor/volumes/decoder_2/up/add/y" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="272" size="4" />
			<output>
				<port id="0" precision="I32" names="extractor/volumes/decoder_2/up/add/y:0" />
			</output>
		</layer>
		<layer id="258" name="extractor/volumes/decoder_2/up/add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I32" />
				<port id="1" precision="I32" />
			</input>
			<output>
				<port id="2" precision="I32" names="extractor/volumes/decoder_2/up/add:0" />
			</output>
		</layer>
		<layer id="259" name="extractor/volumes/decoder_2/up/add_1/y" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="264" size="4" />
			<output>
				<port id="0" precision="I32" names="extractor/volumes/decoder_2/up/add_1/y:0" />
			</output>
		</layer>
		<layer id="260" name="extractor/volumes/decoder_2/up/add_1" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I32" />
				<port id="1" precision="I32" />
			</input>
			<output>
				<port id="2" precision="I32" names="extractor/volumes/decoder_2/up/add_1:0" />
			</output>
		</layer>
		<layer id="261" name="Unsqueeze_119303" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I32" />
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="262" name="extractor/volumes/decoder_2/up/strided_slice_2/stack" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="272" size="4" />
			<output>
				<port id="0" precision="I32" names="extractor/volumes/decoder_2/up/strided_slice_2/stack:0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="263" name="extractor/volumes/decoder_2/up/strided_slice_2/stack_1" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="276" size="4" />
			<output>
				<port id="0" precision="I32" names="extractor/volumes/decoder_2/up/strided_slice_2/stack_1:0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="264" name="extractor/volumes/decoder_2/up/strided_slice_2/stack_2" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="268" size="4" />
			<output>
				<port id="0" precision="I32" names="extractor/volumes/decoder_2/up/strided_slice_2/stack_2:0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="265" name="extractor/volumes/decoder_2/up/strided_slice_2" type="StridedSlice" version="opset1">
			<data begin_mask="0" end_mask="0" new_axis_mask="0" shrink_axis_mask="1" ellipsis_mask="0" />
			<input>
				<port id="0" precision="I32">
					<dim>5</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
				<port id="3" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="I32" names="extractor/volumes/decoder_2/up/strided_slice_2:0" />
			</output>
		</layer>
		<layer id="266" name="extractor/volumes/decoder_2/up/sub_1/y" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="268" size="4" />
			<output>
				<port id="0" precision="I32" names="extractor/volumes/decoder_2/up/sub_1/y:0" />
			</output>
		</layer>
		<layer id="267" name="extractor/volumes/decoder_2/up/sub_1" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I32" />
				<port id="1" precision="I32" />
			</input>
			<output>
				<port id="2" precision="I32" names="extractor/volumes/decoder_2/up/sub_1:0" />
			</output>
		</layer>
		<layer id="268" name="extractor/volumes/decoder_2/up/mul_1/y" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="272" size="4" />
			<output>
				<port id="0" precision="I32" names="extractor/volumes/decoder_2/up/mul_1/y:0" />
			</output>
		</layer>
		<layer id="269" name="extractor/volumes/decoder_2/up/mul_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I32" />
				<port id="1" precision="I32" />
			</input>
			<output>
				<port id="2" precision="I32" names="extractor/volumes/decoder_2/up/mul_1:0" />
			</output>
		</layer>
		<layer id="270" name="extractor/volumes/decoder_2/up/add_2/y" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="272" size="4" />
			<output>
				<port id="0" precision="I32" names="extractor/volumes/decoder_2/up/add_2/y:0" />
			</output>
		</layer>
		<layer id="271" name="extractor/volumes/decoder_2/up/add_2" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I32" />
				<port id="1" precision="I32" />
			</input>
			<output>
				<port id="2" precision="I32" names="extractor/volumes/decoder_2/up/add_2:0" />
			</output>
		</layer>
		<layer id="272" name="extractor/volumes/decoder_2/up/add_3/y" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="264" size="4" />
			<output>
				<port id="0" precision="I32" names="extractor/volumes/decoder_2/up/add_3/y:0" />
			</output>
		</layer>
		<layer id="273" name="extractor/volumes/decoder_2/up/add_3" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I32" />
				<port id="1" precision="I32" />
			</input>
			<output>
				<port id="2" precision="I32" names="extractor/volumes/decoder_2/up/add_3:0" />
			</output>
		</layer>
		<layer id="274" name="Unsqueeze_119304" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I32" />
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="275" name="extractor/volumes/decoder_2/up/strided_slice_3/stack" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="276" size="4" />
			<output>
				<port id="0" precision="I32" names="extractor/volumes/decoder_2/up/strided_slice_3/stack:0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="276" name="extractor/volumes/decoder_2/up/strided_slice_3/stack_1" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="280" size="4" />
			<output>
				<port id="0" precision="I32" names="extractor/volumes/decoder_2/up/strided_slice_3/stack_1:0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="277" name="extractor/volumes/decoder_2/up/strided_slice_3/stack_2" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="268" size="4" />
			<output>
				<port id="0" precision="I32" names="extractor/volumes/decoder_2/up/strided_slice_3/stack_2:0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="278" name="extractor/volumes/decoder_2/up/strided_slice_3" type="StridedSlice" version="opset1">
			<data begin_mask="0" end_mask="0" new_axis_mask="0" shrink_axis_mask="1" ellipsis_mask="0" />
			<input>
				<port id="0" precision="I32">
					<dim>5</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
				<port id="3" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="I32" names="extractor/volumes/decoder_2/up/strided_slice_3:0" />
			</output>
		</layer>
		<layer id="279" name="extractor/volumes/decoder_2/up/sub_2/y" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="268" size="4" />
			<output>
				<port id="0" precision="I32" names="extractor/volumes/decoder_2/up/sub_2/y:0" />
			</output>
		</layer>
		<layer id="280" name="extractor/volumes/decoder_2/up/sub_2" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I32" />
				<port id="1" precision="I32" />
			</input>
			<output>
				<port id="2" precision="I32" names="extractor/volumes/decoder_2/up/sub_2:0" />
			</output>
		</layer>
		<layer id="281" name="extractor/volumes/decoder_2/up/mul_2/y" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="272" size="4" />
			<output>
				<port id="0" precision="I32" names="extractor/volumes/decoder_2/up/mul_2/y:0" />
			</output>
		</layer>
		<layer id="282" name="extractor/volumes/decoder_2/up/mul_2" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I32" />
				<port id="1" precision="I32" />
			</input>
			<output>
				<port id="2" precision="I32" names="extractor/volumes/decoder_2/up/mul_2:0" />
			</output>
		</layer>
		<layer id="283" name="extractor/volumes/decoder_2/up/add_4/y" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="272" size="4" />
			<output>
				<port id="0" precision="I32" names="extractor/volumes/decoder_2/up/add_4/y:0" />
			</output>
		</layer>
		<layer id="284" name="extractor/volumes/decoder_2/up/add_4" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I32" />
				<port id="1" precision="I32" />
			</input>
			<output>
				<port id="2" precision="I32" names="extractor/volumes/decoder_2/up/add_4:0" />
			</output>
		</layer>
		<layer id="285" name="extractor/volumes/decoder_2/up/add_5/y" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="264" size="4" />
			<output>
				<port id="0" precision="I32" names="extractor/volumes/decoder_2/up/add_5/y:0" />
			</output>
		</layer>
		<layer id="286" name="extractor/volumes/decoder_2/up/add_5" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I32" />
				<port id="1" precision="I32" />
			</input>
			<output>
				<port id="2" precision="I32" names="extractor/volumes/decoder_2/up/add_5:0" />
			</output>
		</layer>
		<layer id="287" name="Unsqueeze_119305" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I32" />
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="288" name="Unsqueeze_119306" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="284" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="289" name="extractor/volumes/decoder_2/up/conv_transpose/input_sizes" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
				<port id="3" precision="I32">
					<dim>1</dim>
				</port>
				<port id="4" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="I32" names="extractor/volumes/decoder_2/up/conv_transpose/input_sizes:0">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="290" name="Constant_119315" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="288" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="291" name="Constant_119316" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="296" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="292" name="Constant_119314" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="288" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="293" name="StridedSlice_119317" type="StridedSlice" version="opset1">
			<data begin_mask="" end_mask="" new_axis_mask="" shrink_axis_mask="" ellipsis_mask="" />
			<input>
				<port id="0" precision="I32">
					<dim>5</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="I32">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="294" name="ConvolutionBackpropData_119318" type="ConvolutionBackpropData" version="opset1">
			<data strides="2, 2, 2" dilations="1, 1, 1" pads_begin="0, 0, 0" pads_end="0, 0, 0" auto_pad="valid" output_padding="0, 0, 0" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>48</dim>
					<dim>2</dim>
					<dim>2</dim>
					<dim>2</dim>
				</port>
				<port id="2" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="295" name="Transpose_132239" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="296" name="Constant_120074" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="40" size="40" />
			<output>
				<port id="0" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="297" name="Transpose_120075" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>48</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>48</dim>
					<dim>48</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="298" name="Convolution_120076" type="Convolution" version="opset1">
			<data strides="1, 1, 1" dilations="1, 1, 1" pads_begin="0, 0, 0" pads_end="0, 0, 0" auto_pad="same_upper" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>48</dim>
					<dim>48</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="299" name="Constant_140070" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="80" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="300" name="Transpose_140071" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="301" name="Constant_140072" type="Const" version="opset1">
			<data element_type="i32" shape="5" offset="180" size="20" />
			<output>
				<port id="0" precision="I32">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="302" name="Transpose_140068" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>48</dim>
				</port>
				<port id="1" precision="I32">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="extractor/volumes/decoder_2/merge/Reshape:0">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="303" name="Constant_140066" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="108" size="16" />
			<output>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="304" name="Transpose_140062" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="extractor/volumes/decoder_2/merge/Squeeze:0">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="305" name="Constant_140063" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="128" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="306" name="Transpose_132243" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="307" name="Transpose_132245" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="308" name="Transpose_132247" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="309" name="Constant_120130" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="40" size="40" />
			<output>
				<port id="0" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="310" name="Transpose_120131" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>2</dim>
					<dim>2</dim>
					<dim>2</dim>
					<dim>32</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>48</dim>
					<dim>32</dim>
					<dim>2</dim>
					<dim>2</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="311" name="Gather_132249" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="312" name="Constant_132246" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="224" size="40" />
			<output>
				<port id="0" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="313" name="Constant_132248" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="264" size="4" />
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="314" name="extractor/volumes/decoder_1/up/Shape" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I32">
					<dim>5</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
				<port id="2" precision="I32" />
			</input>
			<output>
				<port id="3" precision="I32" names="extractor/volumes/decoder_1/up/Shape:0">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="315" name="extractor/volumes/decoder_1/up/strided_slice/stack" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="264" size="4" />
			<output>
				<port id="0" precision="I32" names="extractor/volumes/decoder_1/up/strided_slice/stack:0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="316" name="extractor/volumes/decoder_1/up/strided_slice/stack_1" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="268" size="4" />
			<output>
				<port id="0" precision="I32" names="extractor/volumes/decoder_1/up/strided_slice/stack_1:0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="317" name="extractor/volumes/decoder_1/up/strided_slice/stack_2" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="268" size="4" />
			<output>
				<port id="0" precision="I32" names="extractor/volumes/decoder_1/up/strided_slice/stack_2:0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="318" name="extractor/volumes/decoder_1/up/strided_slice" type="StridedSlice" version="opset1">
			<data begin_mask="0" end_mask="0" new_axis_mask="0" shrink_axis_mask="1" ellipsis_mask="0" />
			<input>
				<port id="0" precision="I32">
					<dim>5</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
				<port id="3" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="I32" names="extractor/volumes/decoder_1/up/strided_slice:0" />
			</output>
		</layer>
		<layer id="319" name="Constant_120123" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="80" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="320" name="Unsqueeze_120124" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I32" />
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="321" name="extractor/volumes/decoder_1/up/strided_slice_1/stack" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="268" size="4" />
			<output>
				<port id="0" precision="I32" names="extractor/volumes/decoder_1/up/strided_slice_1/stack:0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="322" name="extractor/volumes/decoder_1/up/strided_slice_1/stack_1" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="272" size="4" />
			<output>
				<port id="0" precision="I32" names="extractor/volumes/decoder_1/up/strided_slice_1/stack_1:0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="323" name="extractor/volumes/decoder_1/up/strided_slice_1/stack_2" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="268" size="4" />
			<output>
				<port id="0" precision="I32" names="extractor/volumes/decoder_1/up/strided_slice_1/stack_2:0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="324" name="extractor/volumes/decoder_1/up/strided_slice_1" type="StridedSlice" version="opset1">
			<data begin_mask="0" end_mask="0" new_axis_mask="0" shrink_axis_mask="1" ellipsis_mask="0" />
			<input>
				<port id="0" precision="I32">
					<dim>5</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
				<port id="3" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="I32" names="extractor/volumes/decoder_1/up/strided_slice_1:0" />
			</output>
		</layer>
		<layer id="325" name="extractor/volumes/decoder_1/up/sub/y" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="268" size="4" />
			<output>
				<port id="0" precision="I32" names="extractor/volumes/decoder_1/up/sub/y:0" />
			</output>
		</layer>
		<layer id="326" name="extractor/volumes/decoder_1/up/sub" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I32" />
				<port id="1" precision="I32" />
			</input>
			<output>
				<port id="2" precision="I32" names="extractor/volumes/decoder_1/up/sub:0" />
			</output>
		</layer>
		<layer id="327" name="extractor/volumes/decoder_1/up/mul/y" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="272" size="4" />
			<output>
				<port id="0" precision="I32" names="extractor/volumes/decoder_1/up/mul/y:0" />
			</output>
		</layer>
		<layer id="328" name="extractor/volumes/decoder_1/up/mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I32" />
				<port id="1" precision="I32" />
			</input>
			<output>
				<port id="2" precision="I32" names="extractor/volumes/decoder_1/up/mul:0" />
			</output>
		</layer>
		<layer id="329" name="extractor/volumes/decoder_1/up/add/y" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="272" size="4" />
			<output>
				<port id="0" precision="I32" names="extractor/volumes/decoder_1/up/add/y:0" />
			</output>
		</layer>
		<layer id="330" name="extractor/volumes/decoder_1/up/add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I32" />
				<port id="1" precision="I32" />
			</input>
			<output>
				<port id="2" precision="I32" names="extractor/volumes/decoder_1/up/add:0" />
			</output>
		</layer>
		<layer id="331" name="extractor/volumes/decoder_1/up/add_1/y" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="264" size="4" />
			<output>
				<port id="0" precision="I32" names="extractor/volumes/decoder_1/up/add_1/y:0" />
			</output>
		</layer>
		<layer id="332" name="extractor/volumes/decoder_1/up/add_1" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I32" />
				<port id="1" precision="I32" />
			</input>
			<output>
				<port id="2" precision="I32" names="extractor/volumes/decoder_1/up/add_1:0" />
			</output>
		</layer>
		<layer id="333" name="Unsqueeze_120125" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I32" />
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="334" name="extractor/volumes/decoder_1/up/strided_slice_2/stack" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="272" size="4" />
			<output>
				<port id="0" precision="I32" names="extractor/volumes/decoder_1/up/strided_slice_2/stack:0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="335" name="extractor/volumes/decoder_1/up/strided_slice_2/stack_1" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="276" size="4" />
			<output>
				<port id="0" precision="I32" names="extractor/volumes/decoder_1/up/strided_slice_2/stack_1:0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="336" name="extractor/volumes/decoder_1/up/strided_slice_2/stack_2" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="268" size="4" />
			<output>
				<port id="0" precision="I32" names="extractor/volumes/decoder_1/up/strided_slice_2/stack_2:0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="337" name="extractor/volumes/decoder_1/up/strided_slice_2" type="StridedSlice" version="opset1">
			<data begin_mask="0" end_mask="0" new_axis_mask="0" shrink_axis_mask="1" ellipsis_mask="0" />
			<input>
				<port id="0" precision="I32">
					<dim>5</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
				<port id="3" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="I32" names="extractor/volumes/decoder_1/up/strided_slice_2:0" />
			</output>
		</layer>
		<layer id="338" name="extractor/volumes/decoder_1/up/sub_1/y" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="268" size="4" />
			<output>
				<port id="0" precision="I32" names="extractor/volumes/decoder_1/up/sub_1/y:0" />
			</output>
		</layer>
		<layer id="339" name="extractor/volumes/decoder_1/up/sub_1" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I32" />
				<port id="1" precision="I32" />
			</input>
			<output>
				<port id="2" precision="I32" names="extractor/volumes/decoder_1/up/sub_1:0" />
			</output>
		</layer>
		<layer id="340" name="extractor/volumes/decoder_1/up/mul_1/y" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="272" size="4" />
			<output>
				<port id="0" precision="I32" names="extractor/volumes/decoder_1/up/mul_1/y:0" />
			</output>
		</layer>
		<layer id="341" name="extractor/volumes/decoder_1/up/mul_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I32" />
				<port id="1" precision="I32" />
			</input>
			<output>
				<port id="2" precision="I32" names="extractor/volumes/decoder_1/up/mul_1:0" />
			</output>
		</layer>
		<layer id="342" name="extractor/volumes/decoder_1/up/add_2/y" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="272" size="4" />
			<output>
				<port id="0" precision="I32" names="extractor/volumes/decoder_1/up/add_2/y:0" />
			</output>
		</layer>
		<layer id="343" name="extractor/volumes/decoder_1/up/add_2" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I32" />
				<port id="1" precision="I32" />
			</input>
			<output>
				<port id="2" precision="I32" names="extractor/volumes/decoder_1/up/add_2:0" />
			</output>
		</layer>
		<layer id="344" name="extractor/volumes/decoder_1/up/add_3/y" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="264" size="4" />
			<output>
				<port id="0" precision="I32" names="extractor/volumes/decoder_1/up/add_3/y:0" />
			</output>
		</layer>
		<layer id="345" name="extractor/volumes/decoder_1/up/add_3" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I32" />
				<port id="1" precision="I32" />
			</input>
			<output>
				<port id="2" precision="I32" names="extractor/volumes/decoder_1/up/add_3:0" />
			</output>
		</layer>
		<layer id="346" name="Unsqueeze_120126" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I32" />
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="347" name="extractor/volumes/decoder_1/up/strided_slice_3/stack" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="276" size="4" />
			<output>
				<port id="0" precision="I32" names="extractor/volumes/decoder_1/up/strided_slice_3/stack:0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="348" name="extractor/volumes/decoder_1/up/strided_slice_3/stack_1" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="280" size="4" />
			<output>
				<port id="0" precision="I32" names="extractor/volumes/decoder_1/up/strided_slice_3/stack_1:0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="349" name="extractor/volumes/decoder_1/up/strided_slice_3/stack_2" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="268" size="4" />
			<output>
				<port id="0" precision="I32" names="extractor/volumes/decoder_1/up/strided_slice_3/stack_2:0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="350" name="extractor/volumes/decoder_1/up/strided_slice_3" type="StridedSlice" version="opset1">
			<data begin_mask="0" end_mask="0" new_axis_mask="0" shrink_axis_mask="1" ellipsis_mask="0" />
			<input>
				<port id="0" precision="I32">
					<dim>5</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
				<port id="3" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="I32" names="extractor/volumes/decoder_1/up/strided_slice_3:0" />
			</output>
		</layer>
		<layer id="351" name="extractor/volumes/decoder_1/up/sub_2/y" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="268" size="4" />
			<output>
				<port id="0" precision="I32" names="extractor/volumes/decoder_1/up/sub_2/y:0" />
			</output>
		</layer>
		<layer id="352" name="extractor/volumes/decoder_1/up/sub_2" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I32" />
				<port id="1" precision="I32" />
			</input>
			<output>
				<port id="2" precision="I32" names="extractor/volumes/decoder_1/up/sub_2:0" />
			</output>
		</layer>
		<layer id="353" name="extractor/volumes/decoder_1/up/mul_2/y" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="272" size="4" />
			<output>
				<port id="0" precision="I32" names="extractor/volumes/decoder_1/up/mul_2/y:0" />
			</output>
		</layer>
		<layer id="354" name="extractor/volumes/decoder_1/up/mul_2" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I32" />
				<port id="1" precision="I32" />
			</input>
			<output>
				<port id="2" precision="I32" names="extractor/volumes/decoder_1/up/mul_2:0" />
			</output>
		</layer>
		<layer id="355" name="extractor/volumes/decoder_1/up/add_4/y" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="272" size="4" />
			<output>
				<port id="0" precision="I32" names="extractor/volumes/decoder_1/up/add_4/y:0" />
			</output>
		</layer>
		<layer id="356" name="extractor/volumes/decoder_1/up/add_4" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I32" />
				<port id="1" precision="I32" />
			</input>
			<output>
				<port id="2" precision="I32" names="extractor/volumes/decoder_1/up/add_4:0" />
			</output>
		</layer>
		<layer id="357" name="extractor/volumes/decoder_1/up/add_5/y" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="264" size="4" />
			<output>
				<port id="0" precision="I32" names="extractor/volumes/decoder_1/up/add_5/y:0" />
			</output>
		</layer>
		<layer id="358" name="extractor/volumes/decoder_1/up/add_5" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I32" />
				<port id="1" precision="I32" />
			</input>
			<output>
				<port id="2" precision="I32" names="extractor/volumes/decoder_1/up/add_5:0" />
			</output>
		</layer>
		<layer id="359" name="Unsqueeze_120127" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I32" />
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="360" name="Unsqueeze_120128" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="304" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="361" name="extractor/volumes/decoder_1/up/conv_transpose/input_sizes" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
				<port id="3" precision="I32">
					<dim>1</dim>
				</port>
				<port id="4" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="I32" names="extractor/volumes/decoder_1/up/conv_transpose/input_sizes:0">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="362" name="Constant_120137" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="288" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="363" name="Constant_120138" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="296" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="364" name="Constant_120136" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="288" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="365" name="StridedSlice_120139" type="StridedSlice" version="opset1">
			<data begin_mask="" end_mask="" new_axis_mask="" shrink_axis_mask="" ellipsis_mask="" />
			<input>
				<port id="0" precision="I32">
					<dim>5</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="I32">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="366" name="ConvolutionBackpropData_120140" type="ConvolutionBackpropData" version="opset1">
			<data strides="2, 2, 2" dilations="1, 1, 1" pads_begin="0, 0, 0" pads_end="0, 0, 0" auto_pad="valid" output_padding="0, 0, 0" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>48</dim>
					<dim>32</dim>
					<dim>2</dim>
					<dim>2</dim>
					<dim>2</dim>
				</port>
				<port id="2" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="367" name="Transpose_132253" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="368" name="Constant_120896" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="40" size="40" />
			<output>
				<port id="0" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="369" name="Transpose_120897" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="370" name="Convolution_120898" type="Convolution" version="opset1">
			<data strides="1, 1, 1" dilations="1, 1, 1" pads_begin="0, 0, 0" pads_end="0, 0, 0" auto_pad="same_upper" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="371" name="Constant_140083" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="80" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="372" name="Transpose_140084" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="373" name="Constant_140085" type="Const" version="opset1">
			<data element_type="i32" shape="5" offset="160" size="20" />
			<output>
				<port id="0" precision="I32">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="374" name="Transpose_140081" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
				</port>
				<port id="1" precision="I32">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="extractor/volumes/decoder_1/merge/Reshape:0">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="375" name="Constant_140079" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="108" size="16" />
			<output>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="376" name="Transpose_140075" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="extractor/volumes/decoder_1/merge/Squeeze:0">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="377" name="Constant_140076" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="128" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="378" name="Transpose_132257" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="379" name="Transpose_132259" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="380" name="Transpose_132261" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="381" name="Constant_120952" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="40" size="40" />
			<output>
				<port id="0" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="382" name="Transpose_120953" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>2</dim>
					<dim>2</dim>
					<dim>2</dim>
					<dim>16</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>32</dim>
					<dim>16</dim>
					<dim>2</dim>
					<dim>2</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="383" name="Gather_132263" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="384" name="Constant_132260" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="224" size="40" />
			<output>
				<port id="0" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="385" name="Constant_132262" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="264" size="4" />
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="386" name="extractor/volumes/decoder_0/up/Shape" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I32">
					<dim>5</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
				<port id="2" precision="I32" />
			</input>
			<output>
				<port id="3" precision="I32" names="extractor/volumes/decoder_0/up/Shape:0">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="387" name="extractor/volumes/decoder_0/up/strided_slice/stack" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="264" size="4" />
			<output>
				<port id="0" precision="I32" names="extractor/volumes/decoder_0/up/strided_slice/stack:0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="388" name="extractor/volumes/decoder_0/up/strided_slice/stack_1" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="268" size="4" />
			<output>
				<port id="0" precision="I32" names="extractor/volumes/decoder_0/up/strided_slice/stack_1:0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="389" name="extractor/volumes/decoder_0/up/strided_slice/stack_2" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="268" size="4" />
			<output>
				<port id="0" precision="I32" names="extractor/volumes/decoder_0/up/strided_slice/stack_2:0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="390" name="extractor/volumes/decoder_0/up/strided_slice" type="StridedSlice" version="opset1">
			<data begin_mask="0" end_mask="0" new_axis_mask="0" shrink_axis_mask="1" ellipsis_mask="0" />
			<input>
				<port id="0" precision="I32">
					<dim>5</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
				<port id="3" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="I32" names="extractor/volumes/decoder_0/up/strided_slice:0" />
			</output>
		</layer>
		<layer id="391" name="Constant_120945" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="80" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="392" name="Unsqueeze_120946" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I32" />
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="393" name="extractor/volumes/decoder_0/up/strided_slice_1/stack" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="268" size="4" />
			<output>
				<port id="0" precision="I32" names="extractor/volumes/decoder_0/up/strided_slice_1/stack:0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="394" name="extractor/volumes/decoder_0/up/strided_slice_1/stack_1" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="272" size="4" />
			<output>
				<port id="0" precision="I32" names="extractor/volumes/decoder_0/up/strided_slice_1/stack_1:0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="395" name="extractor/volumes/decoder_0/up/strided_slice_1/stack_2" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="268" size="4" />
			<output>
				<port id="0" precision="I32" names="extractor/volumes/decoder_0/up/strided_slice_1/stack_2:0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="396" name="extractor/volumes/decoder_0/up/strided_slice_1" type="StridedSlice" version="opset1">
			<data begin_mask="0" end_mask="0" new_axis_mask="0" shrink_axis_mask="1" ellipsis_mask="0" />
			<input>
				<port id="0" precision="I32">
					<dim>5</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
				<port id="3" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="I32" names="extractor/volumes/decoder_0/up/strided_slice_1:0" />
			</output>
		</layer>
		<layer id="397" name="extractor/volumes/decoder_0/up/sub/y" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="268" size="4" />
			<output>
				<port id="0" precision="I32" names="extractor/volumes/decoder_0/up/sub/y:0" />
			</output>
		</layer>
		<layer id="398" name="extractor/volumes/decoder_0/up/sub" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I32" />
				<port id="1" precision="I32" />
			</input>
			<output>
				<port id="2" precision="I32" names="extractor/volumes/decoder_0/up/sub:0" />
			</output>
		</layer>
		<layer id="399" name="extractor/volumes/decoder_0/up/mul/y" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="272" size="4" />
			<output>
				<port id="0" precision="I32" names="extractor/volumes/decoder_0/up/mul/y:0" />
			</output>
		</layer>
		<layer id="400" name="extractor/volumes/decoder_0/up/mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I32" />
				<port id="1" precision="I32" />
			</input>
			<output>
				<port id="2" precision="I32" names="extractor/volumes/decoder_0/up/mul:0" />
			</output>
		</layer>
		<layer id="401" name="extractor/volumes/decoder_0/up/add/y" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="272" size="4" />
			<output>
				<port id="0" precision="I32" names="extractor/volumes/decoder_0/up/add/y:0" />
			</output>
		</layer>
		<layer id="402" name="extractor/volumes/decoder_0/up/add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I32" />
				<port id="1" precision="I32" />
			</input>
			<output>
				<port id="2" precision="I32" names="extractor/volumes/decoder_0/up/add:0" />
			</output>
		</layer>
		<layer id="403" name="extractor/volumes/decoder_0/up/add_1/y" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="264" size="4" />
			<output>
				<port id="0" precision="I32" names="extractor/volumes/decoder_0/up/add_1/y:0" />
			</output>
		</layer>
		<layer id="404" name="extractor/volumes/decoder_0/up/add_1" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I32" />
				<port id="1" precision="I32" />
			</input>
			<output>
				<port id="2" precision="I32" names="extractor/volumes/decoder_0/up/add_1:0" />
			</output>
		</layer>
		<layer id="405" name="Unsqueeze_120947" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I32" />
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="406" name="extractor/volumes/decoder_0/up/strided_slice_2/stack" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="272" size="4" />
			<output>
				<port id="0" precision="I32" names="extractor/volumes/decoder_0/up/strided_slice_2/stack:0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="407" name="extractor/volumes/decoder_0/up/strided_slice_2/stack_1" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="276" size="4" />
			<output>
				<port id="0" precision="I32" names="extractor/volumes/decoder_0/up/strided_slice_2/stack_1:0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="408" name="extractor/volumes/decoder_0/up/strided_slice_2/stack_2" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="268" size="4" />
			<output>
				<port id="0" precision="I32" names="extractor/volumes/decoder_0/up/strided_slice_2/stack_2:0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="409" name="extractor/volumes/decoder_0/up/strided_slice_2" type="StridedSlice" version="opset1">
			<data begin_mask="0" end_mask="0" new_axis_mask="0" shrink_axis_mask="1" ellipsis_mask="0" />
			<input>
				<port id="0" precision="I32">
					<dim>5</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
				<port id="3" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="I32" names="extractor/volumes/decoder_0/up/strided_slice_2:0" />
			</output>
		</layer>
		<layer id="410" name="extractor/volumes/decoder_0/up/sub_1/y" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="268" size="4" />
			<output>
				<port id="0" precision="I32" names="extractor/volumes/decoder_0/up/sub_1/y:0" />
			</output>
		</layer>
		<layer id="411" name="extractor/volumes/decoder_0/up/sub_1" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I32" />
				<port id="1" precision="I32" />
			</input>
			<output>
				<port id="2" precision="I32" names="extractor/volumes/decoder_0/up/sub_1:0" />
			</output>
		</layer>
		<layer id="412" name="extractor/volumes/decoder_0/up/mul_1/y" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="272" size="4" />
			<output>
				<port id="0" precision="I32" names="extractor/volumes/decoder_0/up/mul_1/y:0" />
			</output>
		</layer>
		<layer id="413" name="extractor/volumes/decoder_0/up/mul_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I32" />
				<port id="1" precision="I32" />
			</input>
			<output>
				<port id="2" precision="I32" names="extractor/volumes/decoder_0/up/mul_1:0" />
			</output>
		</layer>
		<layer id="414" name="extractor/volumes/decoder_0/up/add_2/y" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="272" size="4" />
			<output>
				<port id="0" precision="I32" names="extractor/volumes/decoder_0/up/add_2/y:0" />
			</output>
		</layer>
		<layer id="415" name="extractor/volumes/decoder_0/up/add_2" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I32" />
				<port id="1" precision="I32" />
			</input>
			<output>
				<port id="2" precision="I32" names="extractor/volumes/decoder_0/up/add_2:0" />
			</output>
		</layer>
		<layer id="416" name="extractor/volumes/decoder_0/up/add_3/y" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="264" size="4" />
			<output>
				<port id="0" precision="I32" names="extractor/volumes/decoder_0/up/add_3/y:0" />
			</output>
		</layer>
		<layer id="417" name="extractor/volumes/decoder_0/up/add_3" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I32" />
				<port id="1" precision="I32" />
			</input>
			<output>
				<port id="2" precision="I32" names="extractor/volumes/decoder_0/up/add_3:0" />
			</output>
		</layer>
		<layer id="418" name="Unsqueeze_120948" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I32" />
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="419" name="extractor/volumes/decoder_0/up/strided_slice_3/stack" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="276" size="4" />
			<output>
				<port id="0" precision="I32" names="extractor/volumes/decoder_0/up/strided_slice_3/stack:0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="420" name="extractor/volumes/decoder_0/up/strided_slice_3/stack_1" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="280" size="4" />
			<output>
				<port id="0" precision="I32" names="extractor/volumes/decoder_0/up/strided_slice_3/stack_1:0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="421" name="extractor/volumes/decoder_0/up/strided_slice_3/stack_2" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="268" size="4" />
			<output>
				<port id="0" precision="I32" names="extractor/volumes/decoder_0/up/strided_slice_3/stack_2:0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="422" name="extractor/volumes/decoder_0/up/strided_slice_3" type="StridedSlice" version="opset1">
			<data begin_mask="0" end_mask="0" new_axis_mask="0" shrink_axis_mask="1" ellipsis_mask="0" />
			<input>
				<port id="0" precision="I32">
					<dim>5</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
				<port id="3" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="I32" names="extractor/volumes/decoder_0/up/strided_slice_3:0" />
			</output>
		</layer>
		<layer id="423" name="extractor/volumes/decoder_0/up/sub_2/y" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="268" size="4" />
			<output>
				<port id="0" precision="I32" names="extractor/volumes/decoder_0/up/sub_2/y:0" />
			</output>
		</layer>
		<layer id="424" name="extractor/volumes/decoder_0/up/sub_2" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I32" />
				<port id="1" precision="I32" />
			</input>
			<output>
				<port id="2" precision="I32" names="extractor/volumes/decoder_0/up/sub_2:0" />
			</output>
		</layer>
		<layer id="425" name="extractor/volumes/decoder_0/up/mul_2/y" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="272" size="4" />
			<output>
				<port id="0" precision="I32" names="extractor/volumes/decoder_0/up/mul_2/y:0" />
			</output>
		</layer>
		<layer id="426" name="extractor/volumes/decoder_0/up/mul_2" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I32" />
				<port id="1" precision="I32" />
			</input>
			<output>
				<port id="2" precision="I32" names="extractor/volumes/decoder_0/up/mul_2:0" />
			</output>
		</layer>
		<layer id="427" name="extractor/volumes/decoder_0/up/add_4/y" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="272" size="4" />
			<output>
				<port id="0" precision="I32" names="extractor/volumes/decoder_0/up/add_4/y:0" />
			</output>
		</layer>
		<layer id="428" name="extractor/volumes/decoder_0/up/add_4" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I32" />
				<port id="1" precision="I32" />
			</input>
			<output>
				<port id="2" precision="I32" names="extractor/volumes/decoder_0/up/add_4:0" />
			</output>
		</layer>
		<layer id="429" name="extractor/volumes/decoder_0/up/add_5/y" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="264" size="4" />
			<output>
				<port id="0" precision="I32" names="extractor/volumes/decoder_0/up/add_5/y:0" />
			</output>
		</layer>
		<layer id="430" name="extractor/volumes/decoder_0/up/add_5" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I32" />
				<port id="1" precision="I32" />
			</input>
			<output>
				<port id="2" precision="I32" names="extractor/volumes/decoder_0/up/add_5:0" />
			</output>
		</layer>
		<layer id="431" name="Unsqueeze_120949" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I32" />
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="432" name="Unsqueeze_120950" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="308" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="433" name="extractor/volumes/decoder_0/up/conv_transpose/input_sizes" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
				<port id="3" precision="I32">
					<dim>1</dim>
				</port>
				<port id="4" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="I32" names="extractor/volumes/decoder_0/up/conv_transpose/input_sizes:0">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="434" name="Constant_120959" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="288" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="435" name="Constant_120960" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="296" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="436" name="Constant_120958" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="288" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="437" name="StridedSlice_120961" type="StridedSlice" version="opset1">
			<data begin_mask="" end_mask="" new_axis_mask="" shrink_axis_mask="" ellipsis_mask="" />
			<input>
				<port id="0" precision="I32">
					<dim>5</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="I32">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="438" name="ConvolutionBackpropData_120962" type="ConvolutionBackpropData" version="opset1">
			<data strides="2, 2, 2" dilations="1, 1, 1" pads_begin="0, 0, 0" pads_end="0, 0, 0" auto_pad="valid" output_padding="0, 0, 0" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>16</dim>
					<dim>2</dim>
					<dim>2</dim>
					<dim>2</dim>
				</port>
				<port id="2" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="439" name="Transpose_132267" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="440" name="Constant_121718" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="40" size="40" />
			<output>
				<port id="0" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="441" name="Transpose_121719" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>16</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="442" name="Convolution_121720" type="Convolution" version="opset1">
			<data strides="1, 1, 1" dilations="1, 1, 1" pads_begin="0, 0, 0" pads_end="0, 0, 0" auto_pad="same_upper" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="443" name="Constant_140096" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="80" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="444" name="Transpose_140097" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="445" name="Constant_140098" type="Const" version="opset1">
			<data element_type="i32" shape="5" offset="88" size="20" />
			<output>
				<port id="0" precision="I32">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="446" name="Transpose_140094" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
				<port id="1" precision="I32">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="extractor/volumes/decoder_0/merge/Reshape:0">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="447" name="Constant_140092" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="108" size="16" />
			<output>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="448" name="Transpose_140088" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="extractor/volumes/decoder_0/merge/Squeeze:0">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="449" name="Constant_140089" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="128" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="450" name="Transpose_132271" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="451" name="Transpose_132273" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="452" name="Transpose_132275" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="453" name="Constant_121727" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="40" size="40" />
			<output>
				<port id="0" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="454" name="Transpose_121728" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>16</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>8</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="455" name="Convolution_121729" type="Convolution" version="opset1">
			<data strides="1, 1, 1" dilations="1, 1, 1" pads_begin="0, 0, 0" pads_end="0, 0, 0" auto_pad="valid" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>8</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="456" name="Constant_140109" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="80" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="457" name="Transpose_140110" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>8</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="458" name="Constant_140111" type="Const" version="opset1">
			<data element_type="i32" shape="5" offset="312" size="20" />
			<output>
				<port id="0" precision="I32">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="459" name="Transpose_140107" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>8</dim>
				</port>
				<port id="1" precision="I32">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="extractor/volumes/head/Reshape:0">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="460" name="Constant_140105" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="108" size="16" />
			<output>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="461" name="Transpose_140101" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="extractor/volumes/head/Squeeze:0">
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="462" name="Constant_140102" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="128" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="463" name="Transpose_132279" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>8</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="464" name="Transpose_132281" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="465" name="Constant_132280" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="224" size="40" />
			<output>
				<port id="0" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="466" name="extractor/volumes/head/BiasAdd" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="extractor/volumes/head/BiasAdd:0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="467" name="Unsqueeze_121768" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="332" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="468" name="Gather_132283" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="469" name="Constant_132282" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="264" size="4" />
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="470" name="extractor/volumes/Shape" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I32">
					<dim>5</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
				<port id="2" precision="I32" />
			</input>
			<output>
				<port id="3" precision="I32" names="extractor/volumes/Shape:0">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="471" name="extractor/volumes/strided_slice_2/stack" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="272" size="4" />
			<output>
				<port id="0" precision="I32" names="extractor/volumes/strided_slice_2/stack:0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="472" name="extractor/volumes/strided_slice_2/stack_1" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="276" size="4" />
			<output>
				<port id="0" precision="I32" names="extractor/volumes/strided_slice_2/stack_1:0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="473" name="extractor/volumes/strided_slice_2/stack_2" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="268" size="4" />
			<output>
				<port id="0" precision="I32" names="extractor/volumes/strided_slice_2/stack_2:0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="474" name="extractor/volumes/strided_slice_2" type="StridedSlice" version="opset1">
			<data begin_mask="0" end_mask="0" new_axis_mask="0" shrink_axis_mask="1" ellipsis_mask="0" />
			<input>
				<port id="0" precision="I32">
					<dim>5</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
				<port id="3" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="I32" names="extractor/volumes/strided_slice_2:0" />
			</output>
		</layer>
		<layer id="475" name="Constant_121767" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="80" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="476" name="Unsqueeze_121769" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I32" />
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="477" name="extractor/volumes/strided_slice_3/stack" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="276" size="4" />
			<output>
				<port id="0" precision="I32" names="extractor/volumes/strided_slice_3/stack:0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="478" name="extractor/volumes/strided_slice_3/stack_1" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="280" size="4" />
			<output>
				<port id="0" precision="I32" names="extractor/volumes/strided_slice_3/stack_1:0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="479" name="extractor/volumes/strided_slice_3/stack_2" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="268" size="4" />
			<output>
				<port id="0" precision="I32" names="extractor/volumes/strided_slice_3/stack_2:0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="480" name="extractor/volumes/strided_slice_3" type="StridedSlice" version="opset1">
			<data begin_mask="0" end_mask="0" new_axis_mask="0" shrink_axis_mask="1" ellipsis_mask="0" />
			<input>
				<port id="0" precision="I32">
					<dim>5</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
				<port id="3" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="I32" names="extractor/volumes/strided_slice_3:0" />
			</output>
		</layer>
		<layer id="481" name="Unsqueeze_121770" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I32" />
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="482" name="Unsqueeze_121771" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="272" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="483" name="Unsqueeze_121772" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="272" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="484" name="Unsqueeze_121773" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="272" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="485" name="extractor/volumes/Reshape/shape" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
				<port id="3" precision="I32">
					<dim>1</dim>
				</port>
				<port id="4" precision="I32">
					<dim>1</dim>
				</port>
				<port id="5" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="6" precision="I32" names="extractor/volumes/Reshape/shape:0">
					<dim>6</dim>
				</port>
			</output>
		</layer>
		<layer id="486" name="extractor/volumes/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="I32">
					<dim>6</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="extractor/volumes/Reshape:0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>2</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="487" name="extractor/volumes/transpose/perm" type="Const" version="opset1">
			<data element_type="i32" shape="6" offset="336" size="24" />
			<output>
				<port id="0" precision="I32" names="extractor/volumes/transpose/perm:0">
					<dim>6</dim>
				</port>
			</output>
		</layer>
		<layer id="488" name="extractor/volumes/transpose" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>2</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="I32">
					<dim>6</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="extractor/volumes/transpose:0">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="489" name="Unsqueeze_121756" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="332" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="490" name="extractor/volumes/mul/x" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="272" size="4" />
			<output>
				<port id="0" precision="I32" names="extractor/volumes/mul/x:0" />
			</output>
		</layer>
		<layer id="491" name="extractor/volumes/strided_slice_1/stack" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="268" size="4" />
			<output>
				<port id="0" precision="I32" names="extractor/volumes/strided_slice_1/stack:0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="492" name="extractor/volumes/strided_slice_1/stack_1" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="272" size="4" />
			<output>
				<port id="0" precision="I32" names="extractor/volumes/strided_slice_1/stack_1:0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="493" name="extractor/volumes/strided_slice_1/stack_2" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="268" size="4" />
			<output>
				<port id="0" precision="I32" names="extractor/volumes/strided_slice_1/stack_2:0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="494" name="extractor/volumes/strided_slice_1" type="StridedSlice" version="opset1">
			<data begin_mask="0" end_mask="0" new_axis_mask="0" shrink_axis_mask="1" ellipsis_mask="0" />
			<input>
				<port id="0" precision="I32">
					<dim>5</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
				<port id="3" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="I32" names="extractor/volumes/strided_slice_1:0" />
			</output>
		</layer>
		<layer id="495" name="extractor/volumes/mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I32" />
				<port id="1" precision="I32" />
			</input>
			<output>
				<port id="2" precision="I32" names="extractor/volumes/mul:0" />
			</output>
		</layer>
		<layer id="496" name="Constant_121755" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="80" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="497" name="Unsqueeze_121757" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I32" />
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="498" name="extractor/volumes/mul_1/x" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="272" size="4" />
			<output>
				<port id="0" precision="I32" names="extractor/volumes/mul_1/x:0" />
			</output>
		</layer>
		<layer id="499" name="extractor/volumes/mul_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I32" />
				<port id="1" precision="I32" />
			</input>
			<output>
				<port id="2" precision="I32" names="extractor/volumes/mul_1:0" />
			</output>
		</layer>
		<layer id="500" name="Unsqueeze_121758" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I32" />
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="501" name="extractor/volumes/mul_2/x" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="272" size="4" />
			<output>
				<port id="0" precision="I32" names="extractor/volumes/mul_2/x:0" />
			</output>
		</layer>
		<layer id="502" name="extractor/volumes/mul_2" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I32" />
				<port id="1" precision="I32" />
			</input>
			<output>
				<port id="2" precision="I32" names="extractor/volumes/mul_2:0" />
			</output>
		</layer>
		<layer id="503" name="Unsqueeze_121759" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I32" />
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="504" name="Unsqueeze_121760" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="268" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="505" name="extractor/volumes/Reshape_1/shape" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
				<port id="3" precision="I32">
					<dim>1</dim>
				</port>
				<port id="4" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="I32" names="extractor/volumes/Reshape_1/shape:0">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="506" name="extractor/volumes/Reshape_1" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>2</dim>
					<dim>-1</dim>
					<dim>2</dim>
					<dim>-1</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="I32">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="Identity:0,extractor/volumes/Reshape_1:0">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="507" name="Identity:0" type="Result" version="opset1" output_names="Identity:0,extractor/volumes/Reshape_1:0">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>1</dim>
				</port>
			</input>
		</layer>
	</layers>
	<edges>
		<edge from-layer="0" from-port="0" to-layer="76" to-port="0" />
		<edge from-layer="1" from-port="0" to-layer="78" to-port="0" />
		<edge from-layer="2" from-port="0" to-layer="81" to-port="0" />
		<edge from-layer="3" from-port="0" to-layer="91" to-port="0" />
		<edge from-layer="4" from-port="0" to-layer="94" to-port="0" />
		<edge from-layer="5" from-port="0" to-layer="104" to-port="0" />
		<edge from-layer="6" from-port="0" to-layer="107" to-port="0" />
		<edge from-layer="7" from-port="0" to-layer="118" to-port="0" />
		<edge from-layer="8" from-port="0" to-layer="121" to-port="0" />
		<edge from-layer="9" from-port="0" to-layer="131" to-port="0" />
		<edge from-layer="10" from-port="0" to-layer="134" to-port="0" />
		<edge from-layer="11" from-port="0" to-layer="144" to-port="0" />
		<edge from-layer="12" from-port="0" to-layer="147" to-port="0" />
		<edge from-layer="13" from-port="0" to-layer="158" to-port="0" />
		<edge from-layer="14" from-port="0" to-layer="161" to-port="0" />
		<edge from-layer="15" from-port="0" to-layer="171" to-port="0" />
		<edge from-layer="16" from-port="0" to-layer="174" to-port="0" />
		<edge from-layer="17" from-port="0" to-layer="184" to-port="0" />
		<edge from-layer="18" from-port="0" to-layer="187" to-port="0" />
		<edge from-layer="19" from-port="0" to-layer="198" to-port="0" />
		<edge from-layer="20" from-port="0" to-layer="201" to-port="0" />
		<edge from-layer="21" from-port="0" to-layer="211" to-port="0" />
		<edge from-layer="22" from-port="0" to-layer="214" to-port="0" />
		<edge from-layer="23" from-port="0" to-layer="224" to-port="0" />
		<edge from-layer="24" from-port="0" to-layer="227" to-port="0" />
		<edge from-layer="25" from-port="0" to-layer="382" to-port="0" />
		<edge from-layer="26" from-port="0" to-layer="441" to-port="0" />
		<edge from-layer="27" from-port="0" to-layer="444" to-port="0" />
		<edge from-layer="28" from-port="0" to-layer="310" to-port="0" />
		<edge from-layer="29" from-port="0" to-layer="369" to-port="0" />
		<edge from-layer="30" from-port="0" to-layer="372" to-port="0" />
		<edge from-layer="31" from-port="0" to-layer="238" to-port="0" />
		<edge from-layer="32" from-port="0" to-layer="297" to-port="0" />
		<edge from-layer="33" from-port="0" to-layer="300" to-port="0" />
		<edge from-layer="34" from-port="0" to-layer="454" to-port="0" />
		<edge from-layer="35" from-port="0" to-layer="457" to-port="0" />
		<edge from-layer="75" from-port="0" to-layer="76" to-port="1" />
		<edge from-layer="76" from-port="2" to-layer="79" to-port="0" />
		<edge from-layer="77" from-port="0" to-layer="78" to-port="1" />
		<edge from-layer="78" from-port="2" to-layer="79" to-port="1" />
		<edge from-layer="79" from-port="2" to-layer="88" to-port="0" />
		<edge from-layer="80" from-port="0" to-layer="81" to-port="1" />
		<edge from-layer="81" from-port="2" to-layer="83" to-port="0" />
		<edge from-layer="82" from-port="0" to-layer="83" to-port="1" />
		<edge from-layer="83" from-port="2" to-layer="85" to-port="0" />
		<edge from-layer="84" from-port="0" to-layer="85" to-port="1" />
		<edge from-layer="85" from-port="2" to-layer="87" to-port="0" />
		<edge from-layer="86" from-port="0" to-layer="87" to-port="1" />
		<edge from-layer="87" from-port="2" to-layer="88" to-port="1" />
		<edge from-layer="88" from-port="2" to-layer="89" to-port="0" />
		<edge from-layer="89" from-port="1" to-layer="92" to-port="0" />
		<edge from-layer="89" from-port="1" to-layer="115" to-port="0" />
		<edge from-layer="90" from-port="0" to-layer="91" to-port="1" />
		<edge from-layer="91" from-port="2" to-layer="92" to-port="1" />
		<edge from-layer="92" from-port="2" to-layer="101" to-port="0" />
		<edge from-layer="93" from-port="0" to-layer="94" to-port="1" />
		<edge from-layer="94" from-port="2" to-layer="96" to-port="0" />
		<edge from-layer="95" from-port="0" to-layer="96" to-port="1" />
		<edge from-layer="96" from-port="2" to-layer="98" to-port="0" />
		<edge from-layer="97" from-port="0" to-layer="98" to-port="1" />
		<edge from-layer="98" from-port="2" to-layer="100" to-port="0" />
		<edge from-layer="99" from-port="0" to-layer="100" to-port="1" />
		<edge from-layer="100" from-port="2" to-layer="101" to-port="1" />
		<edge from-layer="101" from-port="2" to-layer="102" to-port="0" />
		<edge from-layer="102" from-port="1" to-layer="105" to-port="0" />
		<edge from-layer="103" from-port="0" to-layer="104" to-port="1" />
		<edge from-layer="104" from-port="2" to-layer="105" to-port="1" />
		<edge from-layer="105" from-port="2" to-layer="114" to-port="0" />
		<edge from-layer="106" from-port="0" to-layer="107" to-port="1" />
		<edge from-layer="107" from-port="2" to-layer="109" to-port="0" />
		<edge from-layer="108" from-port="0" to-layer="109" to-port="1" />
		<edge from-layer="109" from-port="2" to-layer="111" to-port="0" />
		<edge from-layer="110" from-port="0" to-layer="111" to-port="1" />
		<edge from-layer="111" from-port="2" to-layer="113" to-port="0" />
		<edge from-layer="112" from-port="0" to-layer="113" to-port="1" />
		<edge from-layer="113" from-port="2" to-layer="114" to-port="1" />
		<edge from-layer="114" from-port="2" to-layer="115" to-port="1" />
		<edge from-layer="115" from-port="2" to-layer="116" to-port="0" />
		<edge from-layer="116" from-port="1" to-layer="119" to-port="0" />
		<edge from-layer="116" from-port="1" to-layer="439" to-port="1" />
		<edge from-layer="117" from-port="0" to-layer="118" to-port="1" />
		<edge from-layer="118" from-port="2" to-layer="119" to-port="1" />
		<edge from-layer="119" from-port="2" to-layer="128" to-port="0" />
		<edge from-layer="120" from-port="0" to-layer="121" to-port="1" />
		<edge from-layer="121" from-port="2" to-layer="123" to-port="0" />
		<edge from-layer="122" from-port="0" to-layer="123" to-port="1" />
		<edge from-layer="123" from-port="2" to-layer="125" to-port="0" />
		<edge from-layer="124" from-port="0" to-layer="125" to-port="1" />
		<edge from-layer="125" from-port="2" to-layer="127" to-port="0" />
		<edge from-layer="126" from-port="0" to-layer="127" to-port="1" />
		<edge from-layer="127" from-port="2" to-layer="128" to-port="1" />
		<edge from-layer="128" from-port="2" to-layer="129" to-port="0" />
		<edge from-layer="129" from-port="1" to-layer="155" to-port="0" />
		<edge from-layer="129" from-port="1" to-layer="132" to-port="0" />
		<edge from-layer="130" from-port="0" to-layer="131" to-port="1" />
		<edge from-layer="131" from-port="2" to-layer="132" to-port="1" />
		<edge from-layer="132" from-port="2" to-layer="141" to-port="0" />
		<edge from-layer="133" from-port="0" to-layer="134" to-port="1" />
		<edge from-layer="134" from-port="2" to-layer="136" to-port="0" />
		<edge from-layer="135" from-port="0" to-layer="136" to-port="1" />
		<edge from-layer="136" from-port="2" to-layer="138" to-port="0" />
		<edge from-layer="137" from-port="0" to-layer="138" to-port="1" />
		<edge from-layer="138" from-port="2" to-layer="140" to-port="0" />
		<edge from-layer="139" from-port="0" to-layer="140" to-port="1" />
		<edge from-layer="140" from-port="2" to-layer="141" to-port="1" />
		<edge from-layer="141" from-port="2" to-layer="142" to-port="0" />
		<edge from-layer="142" from-port="1" to-layer="145" to-port="0" />
		<edge from-layer="143" from-port="0" to-layer="144" to-port="1" />
		<edge from-layer="144" from-port="2" to-layer="145" to-port="1" />
		<edge from-layer="145" from-port="2" to-layer="154" to-port="0" />
		<edge from-layer="146" from-port="0" to-layer="147" to-port="1" />
		<edge from-layer="147" from-port="2" to-layer="149" to-port="0" />
		<edge from-layer="148" from-port="0" to-layer="149" to-port="1" />
		<edge from-layer="149" from-port="2" to-layer="151" to-port="0" />
		<edge from-layer="150" from-port="0" to-layer="151" to-port="1" />
		<edge from-layer="151" from-port="2" to-layer="153" to-port="0" />
		<edge from-layer="152" from-port="0" to-layer="153" to-port="1" />
		<edge from-layer="153" from-port="2" to-layer="154" to-port="1" />
		<edge from-layer="154" from-port="2" to-layer="155" to-port="1" />
		<edge from-layer="155" from-port="2" to-layer="156" to-port="0" />
		<edge from-layer="156" from-port="1" to-layer="159" to-port="0" />
		<edge from-layer="156" from-port="1" to-layer="367" to-port="1" />
		<edge from-layer="157" from-port="0" to-layer="158" to-port="1" />
		<edge from-layer="158" from-port="2" to-layer="159" to-port="1" />
		<edge from-layer="159" from-port="2" to-layer="168" to-port="0" />
		<edge from-layer="160" from-port="0" to-layer="161" to-port="1" />
		<edge from-layer="161" from-port="2" to-layer="163" to-port="0" />
		<edge from-layer="162" from-port="0" to-layer="163" to-port="1" />
		<edge from-layer="163" from-port="2" to-layer="165" to-port="0" />
		<edge from-layer="164" from-port="0" to-layer="165" to-port="1" />
		<edge from-layer="165" from-port="2" to-layer="167" to-port="0" />
		<edge from-layer="166" from-port="0" to-layer="167" to-port="1" />
		<edge from-layer="167" from-port="2" to-layer="168" to-port="1" />
		<edge from-layer="168" from-port="2" to-layer="169" to-port="0" />
		<edge from-layer="169" from-port="1" to-layer="172" to-port="0" />
		<edge from-layer="169" from-port="1" to-layer="195" to-port="0" />
		<edge from-layer="170" from-port="0" to-layer="171" to-port="1" />
		<edge from-layer="171" from-port="2" to-layer="172" to-port="1" />
		<edge from-layer="172" from-port="2" to-layer="181" to-port="0" />
		<edge from-layer="173" from-port="0" to-layer="174" to-port="1" />
		<edge from-layer="174" from-port="2" to-layer="176" to-port="0" />
		<edge from-layer="175" from-port="0" to-layer="176" to-port="1" />
		<edge from-layer="176" from-port="2" to-layer="178" to-port="0" />
		<edge from-layer="177" from-port="0" to-layer="178" to-port="1" />
		<edge from-layer="178" from-port="2" to-layer="180" to-port="0" />
		<edge from-layer="179" from-port="0" to-layer="180" to-port="1" />
		<edge from-layer="180" from-port="2" to-layer="181" to-port="1" />
		<edge from-layer="181" from-port="2" to-layer="182" to-port="0" />
		<edge from-layer="182" from-port="1" to-layer="185" to-port="0" />
		<edge from-layer="183" from-port="0" to-layer="184" to-port="1" />
		<edge from-layer="184" from-port="2" to-layer="185" to-port="1" />
		<edge from-layer="185" from-port="2" to-layer="194" to-port="0" />
		<edge from-layer="186" from-port="0" to-layer="187" to-port="1" />
		<edge from-layer="187" from-port="2" to-layer="189" to-port="0" />
		<edge from-layer="188" from-port="0" to-layer="189" to-port="1" />
		<edge from-layer="189" from-port="2" to-layer="191" to-port="0" />
		<edge from-layer="190" from-port="0" to-layer="191" to-port="1" />
		<edge from-layer="191" from-port="2" to-layer="193" to-port="0" />
		<edge from-layer="192" from-port="0" to-layer="193" to-port="1" />
		<edge from-layer="193" from-port="2" to-layer="194" to-port="1" />
		<edge from-layer="194" from-port="2" to-layer="195" to-port="1" />
		<edge from-layer="195" from-port="2" to-layer="196" to-port="0" />
		<edge from-layer="196" from-port="1" to-layer="295" to-port="1" />
		<edge from-layer="196" from-port="1" to-layer="199" to-port="0" />
		<edge from-layer="197" from-port="0" to-layer="198" to-port="1" />
		<edge from-layer="198" from-port="2" to-layer="199" to-port="1" />
		<edge from-layer="199" from-port="2" to-layer="208" to-port="0" />
		<edge from-layer="200" from-port="0" to-layer="201" to-port="1" />
		<edge from-layer="201" from-port="2" to-layer="203" to-port="0" />
		<edge from-layer="202" from-port="0" to-layer="203" to-port="1" />
		<edge from-layer="203" from-port="2" to-layer="205" to-port="0" />
		<edge from-layer="204" from-port="0" to-layer="205" to-port="1" />
		<edge from-layer="205" from-port="2" to-layer="207" to-port="0" />
		<edge from-layer="206" from-port="0" to-layer="207" to-port="1" />
		<edge from-layer="207" from-port="2" to-layer="208" to-port="1" />
		<edge from-layer="208" from-port="2" to-layer="209" to-port="0" />
		<edge from-layer="209" from-port="1" to-layer="212" to-port="0" />
		<edge from-layer="209" from-port="1" to-layer="235" to-port="0" />
		<edge from-layer="210" from-port="0" to-layer="211" to-port="1" />
		<edge from-layer="211" from-port="2" to-layer="212" to-port="1" />
		<edge from-layer="212" from-port="2" to-layer="221" to-port="0" />
		<edge from-layer="213" from-port="0" to-layer="214" to-port="1" />
		<edge from-layer="214" from-port="2" to-layer="216" to-port="0" />
		<edge from-layer="215" from-port="0" to-layer="216" to-port="1" />
		<edge from-layer="216" from-port="2" to-layer="218" to-port="0" />
		<edge from-layer="217" from-port="0" to-layer="218" to-port="1" />
		<edge from-layer="218" from-port="2" to-layer="220" to-port="0" />
		<edge from-layer="219" from-port="0" to-layer="220" to-port="1" />
		<edge from-layer="220" from-port="2" to-layer="221" to-port="1" />
		<edge from-layer="221" from-port="2" to-layer="222" to-port="0" />
		<edge from-layer="222" from-port="1" to-layer="225" to-port="0" />
		<edge from-layer="223" from-port="0" to-layer="224" to-port="1" />
		<edge from-layer="224" from-port="2" to-layer="225" to-port="1" />
		<edge from-layer="225" from-port="2" to-layer="234" to-port="0" />
		<edge from-layer="226" from-port="0" to-layer="227" to-port="1" />
		<edge from-layer="227" from-port="2" to-layer="229" to-port="0" />
		<edge from-layer="228" from-port="0" to-layer="229" to-port="1" />
		<edge from-layer="229" from-port="2" to-layer="231" to-port="0" />
		<edge from-layer="230" from-port="0" to-layer="231" to-port="1" />
		<edge from-layer="231" from-port="2" to-layer="233" to-port="0" />
		<edge from-layer="232" from-port="0" to-layer="233" to-port="1" />
		<edge from-layer="233" from-port="2" to-layer="234" to-port="1" />
		<edge from-layer="234" from-port="2" to-layer="235" to-port="1" />
		<edge from-layer="235" from-port="2" to-layer="236" to-port="0" />
		<edge from-layer="236" from-port="1" to-layer="239" to-port="0" />
		<edge from-layer="236" from-port="1" to-layer="294" to-port="0" />
		<edge from-layer="237" from-port="0" to-layer="238" to-port="1" />
		<edge from-layer="238" from-port="2" to-layer="294" to-port="1" />
		<edge from-layer="239" from-port="1" to-layer="242" to-port="0" />
		<edge from-layer="240" from-port="0" to-layer="242" to-port="1" />
		<edge from-layer="241" from-port="0" to-layer="242" to-port="2" />
		<edge from-layer="242" from-port="3" to-layer="252" to-port="0" />
		<edge from-layer="242" from-port="3" to-layer="278" to-port="0" />
		<edge from-layer="242" from-port="3" to-layer="246" to-port="0" />
		<edge from-layer="242" from-port="3" to-layer="265" to-port="0" />
		<edge from-layer="243" from-port="0" to-layer="246" to-port="1" />
		<edge from-layer="244" from-port="0" to-layer="246" to-port="2" />
		<edge from-layer="245" from-port="0" to-layer="246" to-port="3" />
		<edge from-layer="246" from-port="4" to-layer="248" to-port="0" />
		<edge from-layer="247" from-port="0" to-layer="274" to-port="1" />
		<edge from-layer="247" from-port="0" to-layer="287" to-port="1" />
		<edge from-layer="247" from-port="0" to-layer="248" to-port="1" />
		<edge from-layer="247" from-port="0" to-layer="261" to-port="1" />
		<edge from-layer="248" from-port="2" to-layer="289" to-port="0" />
		<edge from-layer="249" from-port="0" to-layer="252" to-port="1" />
		<edge from-layer="250" from-port="0" to-layer="252" to-port="2" />
		<edge from-layer="251" from-port="0" to-layer="252" to-port="3" />
		<edge from-layer="252" from-port="4" to-layer="254" to-port="0" />
		<edge from-layer="253" from-port="0" to-layer="254" to-port="1" />
		<edge from-layer="254" from-port="2" to-layer="256" to-port="0" />
		<edge from-layer="255" from-port="0" to-layer="256" to-port="1" />
		<edge from-layer="256" from-port="2" to-layer="258" to-port="0" />
		<edge from-layer="257" from-port="0" to-layer="258" to-port="1" />
		<edge from-layer="258" from-port="2" to-layer="260" to-port="0" />
		<edge from-layer="259" from-port="0" to-layer="260" to-port="1" />
		<edge from-layer="260" from-port="2" to-layer="261" to-port="0" />
		<edge from-layer="261" from-port="2" to-layer="289" to-port="1" />
		<edge from-layer="262" from-port="0" to-layer="265" to-port="1" />
		<edge from-layer="263" from-port="0" to-layer="265" to-port="2" />
		<edge from-layer="264" from-port="0" to-layer="265" to-port="3" />
		<edge from-layer="265" from-port="4" to-layer="267" to-port="0" />
		<edge from-layer="266" from-port="0" to-layer="267" to-port="1" />
		<edge from-layer="267" from-port="2" to-layer="269" to-port="0" />
		<edge from-layer="268" from-port="0" to-layer="269" to-port="1" />
		<edge from-layer="269" from-port="2" to-layer="271" to-port="0" />
		<edge from-layer="270" from-port="0" to-layer="271" to-port="1" />
		<edge from-layer="271" from-port="2" to-layer="273" to-port="0" />
		<edge from-layer="272" from-port="0" to-layer="273" to-port="1" />
		<edge from-layer="273" from-port="2" to-layer="274" to-port="0" />
		<edge from-layer="274" from-port="2" to-layer="289" to-port="2" />
		<edge from-layer="275" from-port="0" to-layer="278" to-port="1" />
		<edge from-layer="276" from-port="0" to-layer="278" to-port="2" />
		<edge from-layer="277" from-port="0" to-layer="278" to-port="3" />
		<edge from-layer="278" from-port="4" to-layer="280" to-port="0" />
		<edge from-layer="279" from-port="0" to-layer="280" to-port="1" />
		<edge from-layer="280" from-port="2" to-layer="282" to-port="0" />
		<edge from-layer="281" from-port="0" to-layer="282" to-port="1" />
		<edge from-layer="282" from-port="2" to-layer="284" to-port="0" />
		<edge from-layer="283" from-port="0" to-layer="284" to-port="1" />
		<edge from-layer="284" from-port="2" to-layer="286" to-port="0" />
		<edge from-layer="285" from-port="0" to-layer="286" to-port="1" />
		<edge from-layer="286" from-port="2" to-layer="287" to-port="0" />
		<edge from-layer="287" from-port="2" to-layer="289" to-port="3" />
		<edge from-layer="288" from-port="0" to-layer="289" to-port="4" />
		<edge from-layer="289" from-port="5" to-layer="293" to-port="0" />
		<edge from-layer="290" from-port="0" to-layer="293" to-port="1" />
		<edge from-layer="291" from-port="0" to-layer="293" to-port="2" />
		<edge from-layer="292" from-port="0" to-layer="293" to-port="3" />
		<edge from-layer="293" from-port="4" to-layer="294" to-port="2" />
		<edge from-layer="294" from-port="3" to-layer="295" to-port="0" />
		<edge from-layer="295" from-port="2" to-layer="298" to-port="0" />
		<edge from-layer="296" from-port="0" to-layer="297" to-port="1" />
		<edge from-layer="297" from-port="2" to-layer="298" to-port="1" />
		<edge from-layer="298" from-port="2" to-layer="307" to-port="0" />
		<edge from-layer="299" from-port="0" to-layer="300" to-port="1" />
		<edge from-layer="300" from-port="2" to-layer="302" to-port="0" />
		<edge from-layer="301" from-port="0" to-layer="302" to-port="1" />
		<edge from-layer="302" from-port="2" to-layer="304" to-port="0" />
		<edge from-layer="303" from-port="0" to-layer="304" to-port="1" />
		<edge from-layer="304" from-port="2" to-layer="306" to-port="0" />
		<edge from-layer="305" from-port="0" to-layer="306" to-port="1" />
		<edge from-layer="306" from-port="2" to-layer="307" to-port="1" />
		<edge from-layer="307" from-port="2" to-layer="308" to-port="0" />
		<edge from-layer="308" from-port="1" to-layer="311" to-port="0" />
		<edge from-layer="308" from-port="1" to-layer="366" to-port="0" />
		<edge from-layer="309" from-port="0" to-layer="310" to-port="1" />
		<edge from-layer="310" from-port="2" to-layer="366" to-port="1" />
		<edge from-layer="311" from-port="1" to-layer="314" to-port="0" />
		<edge from-layer="312" from-port="0" to-layer="314" to-port="1" />
		<edge from-layer="313" from-port="0" to-layer="314" to-port="2" />
		<edge from-layer="314" from-port="3" to-layer="324" to-port="0" />
		<edge from-layer="314" from-port="3" to-layer="318" to-port="0" />
		<edge from-layer="314" from-port="3" to-layer="350" to-port="0" />
		<edge from-layer="314" from-port="3" to-layer="337" to-port="0" />
		<edge from-layer="315" from-port="0" to-layer="318" to-port="1" />
		<edge from-layer="316" from-port="0" to-layer="318" to-port="2" />
		<edge from-layer="317" from-port="0" to-layer="318" to-port="3" />
		<edge from-layer="318" from-port="4" to-layer="320" to-port="0" />
		<edge from-layer="319" from-port="0" to-layer="333" to-port="1" />
		<edge from-layer="319" from-port="0" to-layer="359" to-port="1" />
		<edge from-layer="319" from-port="0" to-layer="320" to-port="1" />
		<edge from-layer="319" from-port="0" to-layer="346" to-port="1" />
		<edge from-layer="320" from-port="2" to-layer="361" to-port="0" />
		<edge from-layer="321" from-port="0" to-layer="324" to-port="1" />
		<edge from-layer="322" from-port="0" to-layer="324" to-port="2" />
		<edge from-layer="323" from-port="0" to-layer="324" to-port="3" />
		<edge from-layer="324" from-port="4" to-layer="326" to-port="0" />
		<edge from-layer="325" from-port="0" to-layer="326" to-port="1" />
		<edge from-layer="326" from-port="2" to-layer="328" to-port="0" />
		<edge from-layer="327" from-port="0" to-layer="328" to-port="1" />
		<edge from-layer="328" from-port="2" to-layer="330" to-port="0" />
		<edge from-layer="329" from-port="0" to-layer="330" to-port="1" />
		<edge from-layer="330" from-port="2" to-layer="332" to-port="0" />
		<edge from-layer="331" from-port="0" to-layer="332" to-port="1" />
		<edge from-layer="332" from-port="2" to-layer="333" to-port="0" />
		<edge from-layer="333" from-port="2" to-layer="361" to-port="1" />
		<edge from-layer="334" from-port="0" to-layer="337" to-port="1" />
		<edge from-layer="335" from-port="0" to-layer="337" to-port="2" />
		<edge from-layer="336" from-port="0" to-layer="337" to-port="3" />
		<edge from-layer="337" from-port="4" to-layer="339" to-port="0" />
		<edge from-layer="338" from-port="0" to-layer="339" to-port="1" />
		<edge from-layer="339" from-port="2" to-layer="341" to-port="0" />
		<edge from-layer="340" from-port="0" to-layer="341" to-port="1" />
		<edge from-layer="341" from-port="2" to-layer="343" to-port="0" />
		<edge from-layer="342" from-port="0" to-layer="343" to-port="1" />
		<edge from-layer="343" from-port="2" to-layer="345" to-port="0" />
		<edge from-layer="344" from-port="0" to-layer="345" to-port="1" />
		<edge from-layer="345" from-port="2" to-layer="346" to-port="0" />
		<edge from-layer="346" from-port="2" to-layer="361" to-port="2" />
		<edge from-layer="347" from-port="0" to-layer="350" to-port="1" />
		<edge from-layer="348" from-port="0" to-layer="350" to-port="2" />
		<edge from-layer="349" from-port="0" to-layer="350" to-port="3" />
		<edge from-layer="350" from-port="4" to-layer="352" to-port="0" />
		<edge from-layer="351" from-port="0" to-layer="352" to-port="1" />
		<edge from-layer="352" from-port="2" to-layer="354" to-port="0" />
		<edge from-layer="353" from-port="0" to-layer="354" to-port="1" />
		<edge from-layer="354" from-port="2" to-layer="356" to-port="0" />
		<edge from-layer="355" from-port="0" to-layer="356" to-port="1" />
		<edge from-layer="356" from-port="2" to-layer="358" to-port="0" />
		<edge from-layer="357" from-port="0" to-layer="358" to-port="1" />
		<edge from-layer="358" from-port="2" to-layer="359" to-port="0" />
		<edge from-layer="359" from-port="2" to-layer="361" to-port="3" />
		<edge from-layer="360" from-port="0" to-layer="361" to-port="4" />
		<edge from-layer="361" from-port="5" to-layer="365" to-port="0" />
		<edge from-layer="362" from-port="0" to-layer="365" to-port="1" />
		<edge from-layer="363" from-port="0" to-layer="365" to-port="2" />
		<edge from-layer="364" from-port="0" to-layer="365" to-port="3" />
		<edge from-layer="365" from-port="4" to-layer="366" to-port="2" />
		<edge from-layer="366" from-port="3" to-layer="367" to-port="0" />
		<edge from-layer="367" from-port="2" to-layer="370" to-port="0" />
		<edge from-layer="368" from-port="0" to-layer="369" to-port="1" />
		<edge from-layer="369" from-port="2" to-layer="370" to-port="1" />
		<edge from-layer="370" from-port="2" to-layer="379" to-port="0" />
		<edge from-layer="371" from-port="0" to-layer="372" to-port="1" />
		<edge from-layer="372" from-port="2" to-layer="374" to-port="0" />
		<edge from-layer="373" from-port="0" to-layer="374" to-port="1" />
		<edge from-layer="374" from-port="2" to-layer="376" to-port="0" />
		<edge from-layer="375" from-port="0" to-layer="376" to-port="1" />
		<edge from-layer="376" from-port="2" to-layer="378" to-port="0" />
		<edge from-layer="377" from-port="0" to-layer="378" to-port="1" />
		<edge from-layer="378" from-port="2" to-layer="379" to-port="1" />
		<edge from-layer="379" from-port="2" to-layer="380" to-port="0" />
		<edge from-layer="380" from-port="1" to-layer="438" to-port="0" />
		<edge from-layer="380" from-port="1" to-layer="383" to-port="0" />
		<edge from-layer="381" from-port="0" to-layer="382" to-port="1" />
		<edge from-layer="382" from-port="2" to-layer="438" to-port="1" />
		<edge from-layer="383" from-port="1" to-layer="386" to-port="0" />
		<edge from-layer="384" from-port="0" to-layer="386" to-port="1" />
		<edge from-layer="385" from-port="0" to-layer="386" to-port="2" />
		<edge from-layer="386" from-port="3" to-layer="409" to-port="0" />
		<edge from-layer="386" from-port="3" to-layer="390" to-port="0" />
		<edge from-layer="386" from-port="3" to-layer="422" to-port="0" />
		<edge from-layer="386" from-port="3" to-layer="396" to-port="0" />
		<edge from-layer="387" from-port="0" to-layer="390" to-port="1" />
		<edge from-layer="388" from-port="0" to-layer="390" to-port="2" />
		<edge from-layer="389" from-port="0" to-layer="390" to-port="3" />
		<edge from-layer="390" from-port="4" to-layer="392" to-port="0" />
		<edge from-layer="391" from-port="0" to-layer="418" to-port="1" />
		<edge from-layer="391" from-port="0" to-layer="431" to-port="1" />
		<edge from-layer="391" from-port="0" to-layer="405" to-port="1" />
		<edge from-layer="391" from-port="0" to-layer="392" to-port="1" />
		<edge from-layer="392" from-port="2" to-layer="433" to-port="0" />
		<edge from-layer="393" from-port="0" to-layer="396" to-port="1" />
		<edge from-layer="394" from-port="0" to-layer="396" to-port="2" />
		<edge from-layer="395" from-port="0" to-layer="396" to-port="3" />
		<edge from-layer="396" from-port="4" to-layer="398" to-port="0" />
		<edge from-layer="397" from-port="0" to-layer="398" to-port="1" />
		<edge from-layer="398" from-port="2" to-layer="400" to-port="0" />
		<edge from-layer="399" from-port="0" to-layer="400" to-port="1" />
		<edge from-layer="400" from-port="2" to-layer="402" to-port="0" />
		<edge from-layer="401" from-port="0" to-layer="402" to-port="1" />
		<edge from-layer="402" from-port="2" to-layer="404" to-port="0" />
		<edge from-layer="403" from-port="0" to-layer="404" to-port="1" />
		<edge from-layer="404" from-port="2" to-layer="405" to-port="0" />
		<edge from-layer="405" from-port="2" to-layer="433" to-port="1" />
		<edge from-layer="406" from-port="0" to-layer="409" to-port="1" />
		<edge from-layer="407" from-port="0" to-layer="409" to-port="2" />
		<edge from-layer="408" from-port="0" to-layer="409" to-port="3" />
		<edge from-layer="409" from-port="4" to-layer="411" to-port="0" />
		<edge from-layer="410" from-port="0" to-layer="411" to-port="1" />
		<edge from-layer="411" from-port="2" to-layer="413" to-port="0" />
		<edge from-layer="412" from-port="0" to-layer="413" to-port="1" />
		<edge from-layer="413" from-port="2" to-layer="415" to-port="0" />
		<edge from-layer="414" from-port="0" to-layer="415" to-port="1" />
		<edge from-layer="415" from-port="2" to-layer="417" to-port="0" />
		<edge from-layer="416" from-port="0" to-layer="417" to-port="1" />
		<edge from-layer="417" from-port="2" to-layer="418" to-port="0" />
		<edge from-layer="418" from-port="2" to-layer="433" to-port="2" />
		<edge from-layer="419" from-port="0" to-layer="422" to-port="1" />
		<edge from-layer="420" from-port="0" to-layer="422" to-port="2" />
		<edge from-layer="421" from-port="0" to-layer="422" to-port="3" />
		<edge from-layer="422" from-port="4" to-layer="424" to-port="0" />
		<edge from-layer="423" from-port="0" to-layer="424" to-port="1" />
		<edge from-layer="424" from-port="2" to-layer="426" to-port="0" />
		<edge from-layer="425" from-port="0" to-layer="426" to-port="1" />
		<edge from-layer="426" from-port="2" to-layer="428" to-port="0" />
		<edge from-layer="427" from-port="0" to-layer="428" to-port="1" />
		<edge from-layer="428" from-port="2" to-layer="430" to-port="0" />
		<edge from-layer="429" from-port="0" to-layer="430" to-port="1" />
		<edge from-layer="430" from-port="2" to-layer="431" to-port="0" />
		<edge from-layer="431" from-port="2" to-layer="433" to-port="3" />
		<edge from-layer="432" from-port="0" to-layer="433" to-port="4" />
		<edge from-layer="433" from-port="5" to-layer="437" to-port="0" />
		<edge from-layer="434" from-port="0" to-layer="437" to-port="1" />
		<edge from-layer="435" from-port="0" to-layer="437" to-port="2" />
		<edge from-layer="436" from-port="0" to-layer="437" to-port="3" />
		<edge from-layer="437" from-port="4" to-layer="438" to-port="2" />
		<edge from-layer="438" from-port="3" to-layer="439" to-port="0" />
		<edge from-layer="439" from-port="2" to-layer="442" to-port="0" />
		<edge from-layer="440" from-port="0" to-layer="441" to-port="1" />
		<edge from-layer="441" from-port="2" to-layer="442" to-port="1" />
		<edge from-layer="442" from-port="2" to-layer="451" to-port="0" />
		<edge from-layer="443" from-port="0" to-layer="444" to-port="1" />
		<edge from-layer="444" from-port="2" to-layer="446" to-port="0" />
		<edge from-layer="445" from-port="0" to-layer="446" to-port="1" />
		<edge from-layer="446" from-port="2" to-layer="448" to-port="0" />
		<edge from-layer="447" from-port="0" to-layer="448" to-port="1" />
		<edge from-layer="448" from-port="2" to-layer="450" to-port="0" />
		<edge from-layer="449" from-port="0" to-layer="450" to-port="1" />
		<edge from-layer="450" from-port="2" to-layer="451" to-port="1" />
		<edge from-layer="451" from-port="2" to-layer="452" to-port="0" />
		<edge from-layer="452" from-port="1" to-layer="455" to-port="0" />
		<edge from-layer="453" from-port="0" to-layer="454" to-port="1" />
		<edge from-layer="454" from-port="2" to-layer="455" to-port="1" />
		<edge from-layer="455" from-port="2" to-layer="464" to-port="0" />
		<edge from-layer="456" from-port="0" to-layer="457" to-port="1" />
		<edge from-layer="457" from-port="2" to-layer="459" to-port="0" />
		<edge from-layer="458" from-port="0" to-layer="459" to-port="1" />
		<edge from-layer="459" from-port="2" to-layer="461" to-port="0" />
		<edge from-layer="460" from-port="0" to-layer="461" to-port="1" />
		<edge from-layer="461" from-port="2" to-layer="463" to-port="0" />
		<edge from-layer="462" from-port="0" to-layer="463" to-port="1" />
		<edge from-layer="463" from-port="2" to-layer="464" to-port="1" />
		<edge from-layer="464" from-port="2" to-layer="468" to-port="0" />
		<edge from-layer="464" from-port="2" to-layer="466" to-port="0" />
		<edge from-layer="465" from-port="0" to-layer="466" to-port="1" />
		<edge from-layer="465" from-port="0" to-layer="470" to-port="1" />
		<edge from-layer="466" from-port="2" to-layer="486" to-port="0" />
		<edge from-layer="467" from-port="0" to-layer="485" to-port="0" />
		<edge from-layer="468" from-port="1" to-layer="470" to-port="0" />
		<edge from-layer="469" from-port="0" to-layer="470" to-port="2" />
		<edge from-layer="470" from-port="3" to-layer="474" to-port="0" />
		<edge from-layer="470" from-port="3" to-layer="494" to-port="0" />
		<edge from-layer="470" from-port="3" to-layer="480" to-port="0" />
		<edge from-layer="471" from-port="0" to-layer="474" to-port="1" />
		<edge from-layer="472" from-port="0" to-layer="474" to-port="2" />
		<edge from-layer="473" from-port="0" to-layer="474" to-port="3" />
		<edge from-layer="474" from-port="4" to-layer="499" to-port="1" />
		<edge from-layer="474" from-port="4" to-layer="476" to-port="0" />
		<edge from-layer="475" from-port="0" to-layer="481" to-port="1" />
		<edge from-layer="475" from-port="0" to-layer="476" to-port="1" />
		<edge from-layer="476" from-port="2" to-layer="485" to-port="1" />
		<edge from-layer="477" from-port="0" to-layer="480" to-port="1" />
		<edge from-layer="478" from-port="0" to-layer="480" to-port="2" />
		<edge from-layer="479" from-port="0" to-layer="480" to-port="3" />
		<edge from-layer="480" from-port="4" to-layer="481" to-port="0" />
		<edge from-layer="480" from-port="4" to-layer="502" to-port="1" />
		<edge from-layer="481" from-port="2" to-layer="485" to-port="2" />
		<edge from-layer="482" from-port="0" to-layer="485" to-port="3" />
		<edge from-layer="483" from-port="0" to-layer="485" to-port="4" />
		<edge from-layer="484" from-port="0" to-layer="485" to-port="5" />
		<edge from-layer="485" from-port="6" to-layer="486" to-port="1" />
		<edge from-layer="486" from-port="2" to-layer="488" to-port="0" />
		<edge from-layer="487" from-port="0" to-layer="488" to-port="1" />
		<edge from-layer="488" from-port="2" to-layer="506" to-port="0" />
		<edge from-layer="489" from-port="0" to-layer="505" to-port="0" />
		<edge from-layer="490" from-port="0" to-layer="495" to-port="0" />
		<edge from-layer="491" from-port="0" to-layer="494" to-port="1" />
		<edge from-layer="492" from-port="0" to-layer="494" to-port="2" />
		<edge from-layer="493" from-port="0" to-layer="494" to-port="3" />
		<edge from-layer="494" from-port="4" to-layer="495" to-port="1" />
		<edge from-layer="495" from-port="2" to-layer="497" to-port="0" />
		<edge from-layer="496" from-port="0" to-layer="500" to-port="1" />
		<edge from-layer="496" from-port="0" to-layer="497" to-port="1" />
		<edge from-layer="496" from-port="0" to-layer="503" to-port="1" />
		<edge from-layer="497" from-port="2" to-layer="505" to-port="1" />
		<edge from-layer="498" from-port="0" to-layer="499" to-port="0" />
		<edge from-layer="499" from-port="2" to-layer="500" to-port="0" />
		<edge from-layer="500" from-port="2" to-layer="505" to-port="2" />
		<edge from-layer="501" from-port="0" to-layer="502" to-port="0" />
		<edge from-layer="502" from-port="2" to-layer="503" to-port="0" />
		<edge from-layer="503" from-port="2" to-layer="505" to-port="3" />
		<edge from-layer="504" from-port="0" to-layer="505" to-port="4" />
		<edge from-layer="505" from-port="5" to-layer="506" to-port="1" />
		<edge from-layer="506" from-port="2" to-layer="507" to-port="0" />
	</edges>
	<rt_info>
		<info name="OpenVINO Runtime" value="2026.5.1-23908-ab249a03430-releases/2026/5.1" />
	</rt_info>
</net>

<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" tiledversion="1.8.2" name="props" tilewidth="519" tileheight="464" tilecount="97" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0" type="control_point">
  <image width="224" height="224" source="props/dais-3x3-000.png" />
 </tile>
 <tile id="1" type="control_point">
  <image width="224" height="224" source="props/dais-3x3-000-1.png" />
 </tile>
 <tile id="2" type="control_point">
  <image width="224" height="224" source="props/dais-3x3-000-2.png" />
 </tile>
 <tile id="3" type="difficult">
  <image width="305" height="392" source="props/bog-5.6x4-070.png" />
  <objectgroup draworder="index" id="2">
   <object id="1" x="151" y="196">
    <polygon points="58,164 -15,148 -97,74 -125,4 -113,-94 -54,-170 28,-138 86,-101 115,-7 122,113" />
   </object>
  </objectgroup>
 </tile>
 <tile id="4" type="difficult">
  <image width="404" height="381" source="props/bog-6.4x4.2-325.png" />
  <objectgroup draworder="index" id="2">
   <object id="1" x="203" y="183">
    <polygon points="169,-107 166,-41 117,56 25,147 -83,166 -177,114 -172,40 -110,-86 -34,-122 95,-157" />
   </object>
  </objectgroup>
 </tile>
 <tile id="5" type="difficult">
  <image width="458" height="393" source="props/bog-7x5.4-200.png" />
  <objectgroup draworder="index" id="2">
   <object id="1" x="231" y="182">
    <polygon points="-185,-87 -136,-155 -25,-156 87,-126 195,-48 192,80 121,160 -11,179 -107,149 -205,27" />
   </object>
  </objectgroup>
 </tile>
 <tile id="6" type="difficult">
  <image width="223" height="283" source="props/brambles-3.6x2.8-080.png" />
  <objectgroup draworder="index" id="2">
   <object id="1" x="111" y="143">
    <polygon points="26,108 -27,92 -77,46 -85,-12 -63,-72 -21,-117 29,-99 74,-34 80,15 66,68" />
   </object>
  </objectgroup>
 </tile>
 <tile id="7" type="difficult">
  <image width="304" height="256" source="props/brambles-4.2x3.2-190.png" />
  <objectgroup draworder="index" id="2">
   <object id="1" x="147" y="124">
    <polygon points="-121,-14 -86,-70 -28,-98 55,-82 112,-51 125,22 96,78 35,100 -52,81 -115,40" />
   </object>
  </objectgroup>
 </tile>
 <tile id="8" type="difficult">
  <image width="330" height="272" source="props/cabbages-4x3-355.png" />
  <objectgroup draworder="index" id="2">
   <object id="1" x="162" y="133">
    <polygon points="119,-107 136,84 -119,107 -136,-84" />
   </object>
  </objectgroup>
 </tile>
 <tile id="9" type="difficult">
  <image width="474" height="364" source="props/cabbages-6x4-188.png" />
  <objectgroup draworder="index" id="2">
   <object id="1" x="234" y="179">
    <polygon points="-208,100 -172,-153 208,-100 172,153" />
   </object>
  </objectgroup>
 </tile>
 <tile id="10" type="difficult">
  <image width="304" height="256" source="props/pond-4.2x3.2-010.png" />
  <objectgroup draworder="index" id="2">
   <object id="1" x="151" y="126">
    <polygon points="121,14 86,70 28,98 -55,82 -112,51 -125,-22 -96,-78 -35,-100 52,-81 115,-40" />
   </object>
  </objectgroup>
 </tile>
 <tile id="11" type="difficult">
  <image width="305" height="392" source="props/pond-5.6x4-250.png" />
  <objectgroup draworder="index" id="2">
   <object id="1" x="148" y="190">
    <polygon points="-58,-164 15,-148 97,-74 125,-4 113,94 54,170 -28,138 -86,101 -115,7 -122,-113" />
   </object>
  </objectgroup>
 </tile>
 <tile id="12" type="difficult">
  <image width="404" height="381" source="props/pond-6.4x4.2-145.png" />
  <objectgroup draworder="index" id="2">
   <object id="1" x="195" y="192">
    <polygon points="-169,107 -166,41 -117,-56 -25,-147 83,-166 177,-114 172,-40 110,86 34,122 -95,157" />
   </object>
  </objectgroup>
 </tile>
 <tile id="13" type="difficult">
  <image width="458" height="393" source="props/pond-7x5.4-020.png" />
  <objectgroup draworder="index" id="2">
   <object id="1" x="221" y="205">
    <polygon points="185,87 136,155 25,156 -87,126 -195,48 -192,-80 -121,-160 11,-179 107,-149 205,-27" />
   </object>
  </objectgroup>
 </tile>
 <tile id="14" type="difficult">
  <image width="223" height="283" source="props/rubble-3.6x2.8-260.png" />
  <objectgroup draworder="index" id="2">
   <object id="1" x="106" y="134">
    <polygon points="-26,-108 27,-92 77,-46 85,12 63,72 21,117 -29,99 -74,34 -80,-15 -66,-68" />
   </object>
  </objectgroup>
 </tile>
 <tile id="15" type="difficult">
  <image width="266" height="272" source="props/rubble-3.6x3.2-020.png" />
  <objectgroup draworder="index" id="2">
   <object id="1" x="137" y="134">
    <polygon points="97,35 59,78 -9,106 -66,69 -111,15 -108,-34 -50,-84 -4,-108 53,-73 94,-24" />
   </object>
  </objectgroup>
 </tile>
 <tile id="16" type="difficult">
  <image width="266" height="272" source="props/rubble-3.6x3.2-200.png" />
  <objectgroup draworder="index" id="2">
   <object id="1" x="123" y="132">
    <polygon points="-97,-35 -59,-78 9,-106 66,-69 111,-15 108,34 50,84 4,108 -53,73 -94,24" />
   </object>
  </objectgroup>
 </tile>
 <tile id="17" type="difficult">
  <image width="330" height="272" source="props/wheat-4x3-175.png" />
  <objectgroup draworder="index" id="2">
   <object id="1" x="162" y="133">
    <polygon points="-119,107 -136,-84 119,-107 136,84" />
   </object>
  </objectgroup>
 </tile>
 <tile id="18" type="difficult">
  <image width="474" height="364" source="props/wheat-6x4-008.png" />
  <objectgroup draworder="index" id="2">
   <object id="1" x="234" y="179">
    <polygon points="208,-100 172,153 -208,100 -172,-153" />
   </object>
  </objectgroup>
 </tile>
 <tile id="19" type="impassable">
  <image width="369" height="369" source="props/beeches-3.8x3.6-000.png" />
  <objectgroup draworder="index" id="2">
   <object id="1" x="166" y="160">
    <polygon points="108,12 79,69 30,117 -37,104 -85,65 -122,-9 -81,-67 -26,-105 31,-116 111,-60" />
   </object>
  </objectgroup>
 </tile>
 <tile id="20" type="impassable">
  <image width="369" height="369" source="props/beeches-3.8x3.6-180.png" />
  <objectgroup draworder="index" id="2">
   <object id="1" x="155" y="161">
    <polygon points="-108,-12 -79,-69 -30,-117 37,-104 85,-65 122,9 81,67 26,105 -31,116 -111,60" />
   </object>
  </objectgroup>
 </tile>
 <tile id="21" type="impassable">
  <image width="402" height="315" source="props/beeches-4.4x2.8-000.png" />
  <objectgroup draworder="index" id="2">
   <object id="1" x="174" y="134">
    <polygon points="136,-1 102,51 42,89 -41,88 -107,46 -130,-3 -105,-43 -41,-85 31,-90 113,-53" />
   </object>
  </objectgroup>
 </tile>
 <tile id="22" type="impassable">
  <image width="407" height="340" source="props/beeches-4.6x3.4-010.png" />
  <objectgroup draworder="index" id="2">
   <object id="1" x="174" y="143">
    <polygon points="141,21 94,79 28,105 -56,85 -130,33 -127,-29 -98,-88 -24,-98 55,-99 120,-45" />
   </object>
  </objectgroup>
 </tile>
 <tile id="23" type="impassable">
  <image width="519" height="344" source="props/beeches-6x3.6-180.png" />
  <objectgroup draworder="index" id="2">
   <object id="1" x="233" y="154">
    <polygon points="-189,13 -142,-59 -40,-110 39,-103 160,-65 194,4 163,59 44,98 -60,94 -156,63" />
   </object>
  </objectgroup>
 </tile>
 <tile id="24" type="impassable">
  <image width="448" height="366" source="props/chapel-4.6x3.2-005.png" />
  <objectgroup draworder="index" id="2">
   <object id="1" x="200" y="159">
    <polygon points="156,-89 138,115 -156,89 -138,-115" />
   </object>
  </objectgroup>
 </tile>
 <tile id="25" type="impassable">
  <image width="402" height="464" source="props/chapel-4.6x3.4-080.png" />
  <objectgroup draworder="index" id="2">
   <object id="1" x="177" y="208">
    <polygon points="133,126 -82,164 -133,-126 82,-164" />
   </object>
  </objectgroup>
 </tile>
 <tile id="26" type="impassable">
  <image width="394" height="352" source="props/cottage-3.6x2.8-350.png" />
  <objectgroup draworder="index" id="2">
   <object id="1" x="173" y="152">
    <polygon points="98,-108 129,68 -98,108 -129,-68" />
   </object>
  </objectgroup>
 </tile>
 <tile id="27" type="impassable">
  <image width="402" height="464" source="props/cottage-4.6x3.4-260.png" />
  <objectgroup draworder="index" id="2">
   <object id="1" x="177" y="208">
    <polygon points="-133,-126 82,-164 133,126 -82,164" />
   </object>
  </objectgroup>
 </tile>
 <tile id="28" type="impassable">
  <image width="494" height="432" source="props/cottage-5x3.8-010.png" />
  <objectgroup draworder="index" id="2">
   <object id="1" x="223" y="192">
    <polygon points="179,-92 136,148 -179,92 -136,-148" />
   </object>
  </objectgroup>
 </tile>
 <tile id="29" type="impassable">
  <image width="365" height="324" source="props/crag-3.8x3-170.png" />
  <objectgroup draworder="index" id="2">
   <object id="1" x="166" y="142">
    <polygon points="-122,18 -107,-29 -47,-75 37,-98 86,-60 106,-23 107,34 43,78 -18,90 -88,78" />
   </object>
  </objectgroup>
 </tile>
 <tile id="30" type="impassable">
  <image width="374" height="409" source="props/crag-3.8x4.8-000.png" />
  <objectgroup draworder="index" id="2">
   <object id="1" x="157" y="185">
    <polygon points="125,2 82,93 32,131 -39,132 -100,73 -113,-1 -89,-76 -40,-141 34,-131 84,-83" />
   </object>
  </objectgroup>
 </tile>
 <tile id="31" type="impassable">
  <image width="369" height="369" source="props/oaks-3.8x3.6-000.png" />
  <objectgroup draworder="index" id="2">
   <object id="1" x="166" y="160">
    <polygon points="108,12 79,69 30,117 -37,104 -85,65 -122,-9 -81,-67 -26,-105 31,-116 111,-60" />
   </object>
  </objectgroup>
 </tile>
 <tile id="32" type="impassable">
  <image width="369" height="369" source="props/oaks-3.8x3.6-180.png" />
  <objectgroup draworder="index" id="2">
   <object id="1" x="155" y="161">
    <polygon points="-108,-12 -79,-69 -30,-117 37,-104 85,-65 122,9 81,67 26,105 -31,116 -111,60" />
   </object>
  </objectgroup>
 </tile>
 <tile id="33" type="impassable">
  <image width="374" height="409" source="props/oaks-3.8x4.8-180.png" />
  <objectgroup draworder="index" id="2">
   <object id="1" x="169" y="176">
    <polygon points="-125,-2 -82,-93 -32,-131 39,-132 100,-73 113,1 89,76 40,141 -34,131 -84,83" />
   </object>
  </objectgroup>
 </tile>
 <tile id="34" type="impassable">
  <image width="402" height="315" source="props/oaks-4.4x2.8-180.png" />
  <objectgroup draworder="index" id="2">
   <object id="1" x="180" y="133">
    <polygon points="-136,1 -102,-51 -42,-89 41,-88 107,-46 130,3 105,43 41,85 -31,90 -113,53" />
   </object>
  </objectgroup>
 </tile>
 <tile id="35" type="impassable">
  <image width="407" height="340" source="props/oaks-4.6x3.4-190.png" />
  <objectgroup draworder="index" id="2">
   <object id="1" x="185" y="149">
    <polygon points="-141,-21 -94,-79 -28,-105 56,-85 130,-33 127,29 98,88 24,98 -55,99 -120,45" />
   </object>
  </objectgroup>
 </tile>
 <tile id="36" type="impassable">
  <image width="519" height="344" source="props/oaks-6x3.6-000.png" />
  <objectgroup draworder="index" id="2">
   <object id="1" x="238" y="142">
    <polygon points="189,-13 142,59 40,110 -39,103 -160,65 -194,-4 -163,-59 -44,-98 60,-94 156,-63" />
   </object>
  </objectgroup>
 </tile>
 <tile id="37" type="impassable">
  <image width="424" height="392" source="props/rampart-4.5x4-ell-000.png" />
  <objectgroup draworder="index" id="2">
   <object id="1" x="188" y="172">
    <polygon points="144,-128 -144,-128 -144,128 -74,128 -74,-58 144,-58" />
   </object>
  </objectgroup>
 </tile>
 <tile id="38" type="impassable">
  <image width="424" height="392" source="props/rampart-4.5x4-ell-180.png" />
  <objectgroup draworder="index" id="2">
   <object id="1" x="188" y="172">
    <polygon points="-144,128 144,128 144,-128 74,-128 74,58 -144,58" />
   </object>
  </objectgroup>
 </tile>
 <tile id="39" type="impassable">
  <image width="392" height="206" source="props/rampart-4x1.1-000.png" />
  <objectgroup draworder="index" id="2">
   <object id="1" x="172" y="79">
    <polygon points="128,-35 128,35 -128,35 -128,-35" />
   </object>
  </objectgroup>
 </tile>
 <tile id="40" type="impassable">
  <image width="206" height="392" source="props/rampart-4x1.1-090.png" />
  <objectgroup draworder="index" id="2">
   <object id="1" x="79" y="172">
    <polygon points="35,128 -35,128 -35,-128 35,-128" />
   </object>
  </objectgroup>
 </tile>
 <tile id="41" type="impassable">
  <image width="392" height="206" source="props/rampart-4x1.1-180.png" />
  <objectgroup draworder="index" id="2">
   <object id="1" x="172" y="79">
    <polygon points="-128,35 -128,-35 128,-35 128,35" />
   </object>
  </objectgroup>
 </tile>
 <tile id="42" type="impassable">
  <image width="206" height="392" source="props/rampart-4x1.1-270.png" />
  <objectgroup draworder="index" id="2">
   <object id="1" x="79" y="172">
    <polygon points="-35,-128 35,-128 35,128 -35,128" />
   </object>
  </objectgroup>
 </tile>
 <tile id="43" type="impassable">
  <image width="448" height="366" source="props/shell-4.6x3.2-185.png" />
  <objectgroup draworder="index" id="2">
   <object id="1" x="200" y="159">
    <polygon points="-156,89 -138,-115 156,-89 138,115" />
   </object>
  </objectgroup>
 </tile>
 <tile id="44" type="impassable">
  <image width="422" height="370" source="props/shell-4x3-350.png" />
  <objectgroup draworder="index" id="2">
   <object id="1" x="187" y="161">
    <polygon points="109,-117 143,72 -109,117 -143,-72" />
   </object>
  </objectgroup>
 </tile>
 <tile id="45" type="impassable">
  <image width="518" height="426" source="props/shell-5.5x3.8-352.png" />
  <objectgroup draworder="index" id="2">
   <object id="1" x="235" y="189">
    <polygon points="157,-145 191,96 -157,145 -191,-96" />
   </object>
  </objectgroup>
 </tile>
 <tile id="46" type="impassable">
  <image width="490" height="412" source="props/shell-5x3.5-170.png" />
  <objectgroup draworder="index" id="2">
   <object id="1" x="221" y="182">
    <polygon points="-138,138 -177,-83 138,-138 177,83" />
   </object>
  </objectgroup>
 </tile>
 <tile id="47" type="impassable">
  <image width="494" height="432" source="props/slate-house-5x3.8-190.png" />
  <objectgroup draworder="index" id="2">
   <object id="1" x="223" y="192">
    <polygon points="-179,92 -136,-148 179,-92 136,148" />
   </object>
  </objectgroup>
 </tile>
 <tile id="48" type="impassable">
  <image width="394" height="352" source="props/thatch-3.6x2.8-170.png" />
  <objectgroup draworder="index" id="2">
   <object id="1" x="173" y="152">
    <polygon points="-98,108 -129,-68 98,-108 129,68" />
   </object>
  </objectgroup>
 </tile>
 <tile id="49" type="impassable">
  <image width="422" height="370" source="props/thatch-4x3-170.png" />
  <objectgroup draworder="index" id="2">
   <object id="1" x="187" y="161">
    <polygon points="-109,117 -143,-72 109,-117 143,72" />
   </object>
  </objectgroup>
 </tile>
 <tile id="50" type="impassable">
  <image width="518" height="426" source="props/thatch-5.5x3.8-172.png" />
  <objectgroup draworder="index" id="2">
   <object id="1" x="235" y="189">
    <polygon points="-157,145 -191,-96 157,-145 191,96" />
   </object>
  </objectgroup>
 </tile>
 <tile id="51" type="impassable">
  <image width="490" height="412" source="props/thatch-5x3.5-350.png" />
  <objectgroup draworder="index" id="2">
   <object id="1" x="221" y="182">
    <polygon points="138,-138 177,83 -138,138 -177,-83" />
   </object>
  </objectgroup>
 </tile>
 <tile id="52" type="impassable">
  <image width="392" height="380" source="props/tower-4x4-000.png" />
  <objectgroup draworder="index" id="2">
   <object id="1" x="172" y="166">
    <polygon points="128,0 104,75 40,122 -40,122 -104,75 -128,0 -104,-75 -40,-122 40,-122 104,-75" />
   </object>
  </objectgroup>
 </tile>
 <tile id="53" type="impassable">
  <image width="392" height="380" source="props/tower-4x4-180.png" />
  <objectgroup draworder="index" id="2">
   <object id="1" x="172" y="166">
    <polygon points="-128,0 -104,-75 -40,-122 40,-122 104,-75 128,0 104,75 40,122 -40,122 -104,75" />
   </object>
  </objectgroup>
 </tile>
 <tile id="54" type="impassable">
  <image width="365" height="324" source="props/willows-3.8x3-350.png" />
  <objectgroup draworder="index" id="2">
   <object id="1" x="151" y="134">
    <polygon points="122,-18 107,29 47,75 -37,98 -86,60 -106,23 -107,-34 -43,-78 18,-90 88,-78" />
   </object>
  </objectgroup>
 </tile>
 <tile id="55" type="impassable">
  <image width="519" height="344" source="props/willows-6x3.6-000.png" />
  <objectgroup draworder="index" id="2">
   <object id="1" x="238" y="142">
    <polygon points="189,-13 142,59 40,110 -39,103 -160,65 -194,-4 -163,-59 -44,-98 60,-94 156,-63" />
   </object>
  </objectgroup>
 </tile>
 <tile id="56" type="impassable">
  <image width="519" height="344" source="props/willows-6x3.6-180.png" />
  <objectgroup draworder="index" id="2">
   <object id="1" x="233" y="154">
    <polygon points="-189,13 -142,-59 -40,-110 39,-103 160,-65 194,4 163,59 44,98 -60,94 -156,63" />
   </object>
  </objectgroup>
 </tile>
 <tile id="57" type="obstacle">
  <image width="198" height="142" source="props/cart-2.2x1.3-000.png" />
  <objectgroup draworder="index" id="2">
   <object id="1" x="96" y="68">
    <polygon points="70,-42 70,42 -70,42 -70,-42" />
   </object>
  </objectgroup>
 </tile>
 <tile id="58" type="obstacle">
  <image width="216" height="174" source="props/cart-2.2x1.3-015.png" />
  <objectgroup draworder="index" id="2">
   <object id="1" x="105" y="84">
    <polygon points="79,-22 57,58 -79,22 -57,-58" />
   </object>
  </objectgroup>
 </tile>
 <tile id="59" type="obstacle">
  <image width="142" height="198" source="props/cart-2.2x1.3-090.png" />
  <objectgroup draworder="index" id="2">
   <object id="1" x="68" y="96">
    <polygon points="42,70 -42,70 -42,-70 42,-70" />
   </object>
  </objectgroup>
 </tile>
 <tile id="60" type="obstacle">
  <image width="222" height="200" source="props/cart-2.2x1.3-210.png" />
  <objectgroup draworder="index" id="2">
   <object id="1" x="108" y="97">
    <polygon points="-82,1 -40,-71 82,-1 40,71" />
   </object>
  </objectgroup>
 </tile>
 <tile id="61" type="obstacle">
  <image width="246" height="168" source="props/column-3x0.5-025.png" />
  <objectgroup draworder="index" id="2">
   <object id="1" x="120" y="81">
    <polygon points="94,26 80,55 -94,-26 -80,-55" />
   </object>
  </objectgroup>
 </tile>
 <tile id="62" type="obstacle">
  <image width="154" height="250" source="props/column-3x0.5-250.png" />
  <objectgroup draworder="index" id="2">
   <object id="1" x="74" y="122">
    <polygon points="-48,-85 -18,-96 48,85 18,96" />
   </object>
  </objectgroup>
 </tile>
 <tile id="63" type="obstacle">
  <image width="198" height="142" source="props/crates-2.2x1.3-000.png" />
  <objectgroup draworder="index" id="2">
   <object id="1" x="96" y="68">
    <polygon points="70,-42 70,42 -70,42 -70,-42" />
   </object>
  </objectgroup>
 </tile>
 <tile id="64" type="obstacle">
  <image width="222" height="200" source="props/crates-2.2x1.3-030.png" />
  <objectgroup draworder="index" id="2">
   <object id="1" x="108" y="97">
    <polygon points="82,-1 40,71 -82,1 -40,-71" />
   </object>
  </objectgroup>
 </tile>
 <tile id="65" type="obstacle">
  <image width="142" height="198" source="props/crates-2.2x1.3-090.png" />
  <objectgroup draworder="index" id="2">
   <object id="1" x="68" y="96">
    <polygon points="42,70 -42,70 -42,-70 42,-70" />
   </object>
  </objectgroup>
 </tile>
 <tile id="66" type="obstacle">
  <image width="216" height="174" source="props/crates-2.2x1.3-195.png" />
  <objectgroup draworder="index" id="2">
   <object id="1" x="105" y="84">
    <polygon points="-79,22 -57,-58 79,-22 57,58" />
   </object>
  </objectgroup>
 </tile>
 <tile id="67" type="obstacle">
  <image width="182" height="274" source="props/fence-3.5x0.5-245.png" />
  <objectgroup draworder="index" id="2">
   <object id="1" x="88" y="134">
    <polygon points="-62,-95 -33,-108 62,95 33,108" />
   </object>
  </objectgroup>
 </tile>
 <tile id="68" type="obstacle">
  <image width="110" height="284" source="props/fence-3.5x0.5-265.png" />
  <objectgroup draworder="index" id="2">
   <object id="1" x="52" y="139">
    <polygon points="-26,-110 6,-113 26,110 -6,113" />
   </object>
  </objectgroup>
 </tile>
 <tile id="69" type="obstacle">
  <image width="122" height="252" source="props/fence-3x0.5-080.png" />
  <objectgroup draworder="index" id="2">
   <object id="1" x="58" y="123">
    <polygon points="32,92 1,97 -32,-92 -1,-97" />
   </object>
  </objectgroup>
 </tile>
 <tile id="70" type="obstacle">
  <image width="122" height="252" source="props/fence-3x0.5-100.png" />
  <objectgroup draworder="index" id="2">
   <object id="1" x="58" y="123">
    <polygon points="-1,97 -32,92 1,-97 32,-92" />
   </object>
  </objectgroup>
 </tile>
 <tile id="71" type="obstacle">
  <image width="168" height="246" source="props/fence-3x0.5-245.png" />
  <objectgroup draworder="index" id="2">
   <object id="1" x="81" y="120">
    <polygon points="-55,-80 -26,-94 55,80 26,94" />
   </object>
  </objectgroup>
 </tile>
 <tile id="72" type="obstacle">
  <image width="314" height="90" source="props/fence-4x0.5-000.png" />
  <objectgroup draworder="index" id="2">
   <object id="1" x="154" y="42">
    <polygon points="128,-16 128,16 -128,16 -128,-16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="73" type="obstacle">
  <image width="262" height="262" source="props/fence-4x0.5-045.png" />
  <objectgroup draworder="index" id="2">
   <object id="1" x="128" y="128">
    <polygon points="102,79 79,102 -102,-79 -79,-102" />
   </object>
  </objectgroup>
 </tile>
 <tile id="74" type="obstacle">
  <image width="156" height="314" source="props/fence-4x0.5-075.png" />
  <objectgroup draworder="index" id="2">
   <object id="1" x="75" y="154">
    <polygon points="49,119 18,128 -49,-119 -18,-128" />
   </object>
  </objectgroup>
 </tile>
 <tile id="75" type="obstacle">
  <image width="90" height="314" source="props/fence-4x0.5-090.png" />
  <objectgroup draworder="index" id="2">
   <object id="1" x="42" y="154">
    <polygon points="16,128 -16,128 -16,-128 16,-128" />
   </object>
  </objectgroup>
 </tile>
 <tile id="76" type="obstacle">
  <image width="262" height="262" source="props/fence-4x0.5-135.png" />
  <objectgroup draworder="index" id="2">
   <object id="1" x="128" y="128">
    <polygon points="-79,102 -102,79 79,-102 102,-79" />
   </object>
  </objectgroup>
 </tile>
 <tile id="77" type="obstacle">
  <image width="110" height="284" source="props/hedge-3.5x0.5-085.png" />
  <objectgroup draworder="index" id="2">
   <object id="1" x="52" y="139">
    <polygon points="26,110 -6,113 -26,-110 6,-113" />
   </object>
  </objectgroup>
 </tile>
 <tile id="78" type="obstacle">
  <image width="344" height="164" source="props/hedge-4.5x0.5-165.png" />
  <objectgroup draworder="index" id="2">
   <object id="1" x="169" y="79">
    <polygon points="-135,53 -143,22 135,-53 143,-22" />
   </object>
  </objectgroup>
 </tile>
 <tile id="79" type="obstacle">
  <image width="314" height="90" source="props/hedge-4x0.5-000.png" />
  <objectgroup draworder="index" id="2">
   <object id="1" x="154" y="42">
    <polygon points="128,-16 128,16 -128,16 -128,-16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="80" type="obstacle">
  <image width="262" height="262" source="props/hedge-4x0.5-045.png" />
  <objectgroup draworder="index" id="2">
   <object id="1" x="128" y="128">
    <polygon points="102,79 79,102 -102,-79 -79,-102" />
   </object>
  </objectgroup>
 </tile>
 <tile id="81" type="obstacle">
  <image width="90" height="314" source="props/hedge-4x0.5-090.png" />
  <objectgroup draworder="index" id="2">
   <object id="1" x="42" y="154">
    <polygon points="16,128 -16,128 -16,-128 16,-128" />
   </object>
  </objectgroup>
 </tile>
 <tile id="82" type="obstacle">
  <image width="262" height="262" source="props/hedge-4x0.5-135.png" />
  <objectgroup draworder="index" id="2">
   <object id="1" x="128" y="128">
    <polygon points="-79,102 -102,79 79,-102 102,-79" />
   </object>
  </objectgroup>
 </tile>
 <tile id="83" type="obstacle">
  <image width="182" height="274" source="props/log-3.5x0.5-065.png" />
  <objectgroup draworder="index" id="2">
   <object id="1" x="88" y="134">
    <polygon points="62,95 33,108 -62,-95 -33,-108" />
   </object>
  </objectgroup>
 </tile>
 <tile id="84" type="obstacle">
  <image width="122" height="252" source="props/log-3x0.5-260.png" />
  <objectgroup draworder="index" id="2">
   <object id="1" x="58" y="123">
    <polygon points="-32,-92 -1,-97 32,92 1,97" />
   </object>
  </objectgroup>
 </tile>
 <tile id="85" type="obstacle">
  <image width="168" height="246" source="props/wall-3x0.5-065.png" />
  <objectgroup draworder="index" id="2">
   <object id="1" x="81" y="120">
    <polygon points="55,80 26,94 -55,-80 -26,-94" />
   </object>
  </objectgroup>
 </tile>
 <tile id="86" type="obstacle">
  <image width="154" height="250" source="props/wall-3x0.5-070.png" />
  <objectgroup draworder="index" id="2">
   <object id="1" x="74" y="122">
    <polygon points="48,85 18,96 -48,-85 -18,-96" />
   </object>
  </objectgroup>
 </tile>
 <tile id="87" type="obstacle">
  <image width="246" height="168" source="props/wall-3x0.5-205.png" />
  <objectgroup draworder="index" id="2">
   <object id="1" x="120" y="81">
    <polygon points="-94,-26 -80,-55 94,26 80,55" />
   </object>
  </objectgroup>
 </tile>
 <tile id="88" type="obstacle">
  <image width="122" height="252" source="props/wall-3x0.5-280.png" />
  <objectgroup draworder="index" id="2">
   <object id="1" x="58" y="123">
    <polygon points="1,-97 32,-92 -1,97 -32,92" />
   </object>
  </objectgroup>
 </tile>
 <tile id="89" type="obstacle">
  <image width="344" height="164" source="props/wall-4.5x0.5-345.png" />
  <objectgroup draworder="index" id="2">
   <object id="1" x="169" y="79">
    <polygon points="135,-53 143,-22 -135,53 -143,22" />
   </object>
  </objectgroup>
 </tile>
 <tile id="90" type="obstacle">
  <image width="314" height="90" source="props/wall-4x0.5-000.png" />
  <objectgroup draworder="index" id="2">
   <object id="1" x="154" y="42">
    <polygon points="128,-16 128,16 -128,16 -128,-16" />
   </object>
  </objectgroup>
 </tile>
 <tile id="91" type="obstacle">
  <image width="262" height="262" source="props/wall-4x0.5-045.png" />
  <objectgroup draworder="index" id="2">
   <object id="1" x="128" y="128">
    <polygon points="102,79 79,102 -102,-79 -79,-102" />
   </object>
  </objectgroup>
 </tile>
 <tile id="92" type="obstacle">
  <image width="90" height="314" source="props/wall-4x0.5-090.png" />
  <objectgroup draworder="index" id="2">
   <object id="1" x="42" y="154">
    <polygon points="16,128 -16,128 -16,-128 16,-128" />
   </object>
  </objectgroup>
 </tile>
 <tile id="93" type="obstacle">
  <image width="262" height="262" source="props/wall-4x0.5-135.png" />
  <objectgroup draworder="index" id="2">
   <object id="1" x="128" y="128">
    <polygon points="-79,102 -102,79 79,-102 102,-79" />
   </object>
  </objectgroup>
 </tile>
 <tile id="94" type="obstacle">
  <image width="156" height="314" source="props/wall-4x0.5-255.png" />
  <objectgroup draworder="index" id="2">
   <object id="1" x="75" y="154">
    <polygon points="-49,-119 -18,-128 49,119 18,128" />
   </object>
  </objectgroup>
 </tile>
 <tile id="95" type="obstacle">
  <image width="154" height="150" source="props/well-1.5x1.5-000.png" />
  <objectgroup draworder="index" id="2">
   <object id="1" x="74" y="72">
    <polygon points="48,0 39,28 15,46 -15,46 -39,28 -48,0 -39,-28 -15,-46 15,-46 39,-28" />
   </object>
  </objectgroup>
 </tile>
 <tile id="96" type="obstacle">
  <image width="154" height="150" source="props/well-1.5x1.5-180.png" />
  <objectgroup draworder="index" id="2">
   <object id="1" x="74" y="72">
    <polygon points="-48,0 -39,-28 -15,-46 15,-46 39,-28 48,0 39,28 15,46 -15,46 -39,28" />
   </object>
  </objectgroup>
 </tile>
</tileset>

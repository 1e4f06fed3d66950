<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="a" tilewidth="16" tileheight="16" spacing="0" margin="0" tilecount="76" columns="2">
 <image source="a_tileset.png" width="32" height="608"/>
 <tile id="0" probability="0.5">
  <animation>
   <frame tileid="0" duration="800"/>
   <frame tileid="1" duration="800"/>
  </animation>
 </tile>
 <tile id="2" probability="1">
  <animation>
   <frame tileid="2" duration="800"/>
   <frame tileid="3" duration="800"/>
  </animation>
 </tile>
 <tile id="4" probability="1">
  <animation>
   <frame tileid="4" duration="800"/>
   <frame tileid="5" duration="800"/>
  </animation>
 </tile>
 <tile id="6" probability="0.25">
  <animation>
   <frame tileid="6" duration="800"/>
   <frame tileid="7" duration="800"/>
  </animation>
 </tile>
 <tile id="8" probability="1">
  <animation>
   <frame tileid="8" duration="800"/>
   <frame tileid="9" duration="800"/>
  </animation>
 </tile>
 <tile id="10" probability="0.25">
  <animation>
   <frame tileid="10" duration="800"/>
   <frame tileid="11" duration="800"/>
  </animation>
 </tile>
 <tile id="12" probability="1">
  <animation>
   <frame tileid="12" duration="800"/>
   <frame tileid="13" duration="800"/>
  </animation>
 </tile>
 <tile id="14" probability="1">
  <animation>
   <frame tileid="14" duration="800"/>
   <frame tileid="15" duration="800"/>
  </animation>
 </tile>
 <tile id="16" probability="1">
  <animation>
   <frame tileid="16" duration="800"/>
   <frame tileid="17" duration="800"/>
  </animation>
 </tile>
 <tile id="18" probability="1">
  <animation>
   <frame tileid="18" duration="800"/>
   <frame tileid="19" duration="800"/>
  </animation>
 </tile>
 <tile id="20" probability="0.25">
  <animation>
   <frame tileid="20" duration="800"/>
   <frame tileid="21" duration="800"/>
  </animation>
 </tile>
 <tile id="22" probability="1">
  <animation>
   <frame tileid="22" duration="800"/>
   <frame tileid="23" duration="800"/>
  </animation>
 </tile>
 <tile id="24" probability="0.25">
  <animation>
   <frame tileid="24" duration="800"/>
   <frame tileid="25" duration="800"/>
  </animation>
 </tile>
 <tile id="26" probability="1">
  <animation>
   <frame tileid="26" duration="800"/>
   <frame tileid="27" duration="800"/>
  </animation>
 </tile>
 <tile id="28" probability="1">
  <animation>
   <frame tileid="28" duration="800"/>
   <frame tileid="29" duration="800"/>
  </animation>
 </tile>
 <tile id="30" probability="0.125">
  <animation>
   <frame tileid="30" duration="800"/>
   <frame tileid="31" duration="800"/>
  </animation>
 </tile>
 <tile id="32" probability="0.16666666666666666">
  <animation>
   <frame tileid="32" duration="800"/>
   <frame tileid="33" duration="800"/>
  </animation>
 </tile>
 <tile id="34" probability="0.16666666666666666">
  <animation>
   <frame tileid="34" duration="800"/>
   <frame tileid="35" duration="800"/>
  </animation>
 </tile>
 <tile id="36" probability="0.16666666666666666">
  <animation>
   <frame tileid="36" duration="800"/>
   <frame tileid="37" duration="800"/>
  </animation>
 </tile>
 <tile id="38" probability="0.25">
  <animation>
   <frame tileid="38" duration="800"/>
   <frame tileid="39" duration="800"/>
  </animation>
 </tile>
 <tile id="40" probability="0.25">
  <animation>
   <frame tileid="40" duration="800"/>
   <frame tileid="41" duration="800"/>
  </animation>
 </tile>
 <tile id="42" probability="0.25">
  <animation>
   <frame tileid="42" duration="800"/>
   <frame tileid="43" duration="800"/>
  </animation>
 </tile>
 <tile id="44" probability="0.25">
  <animation>
   <frame tileid="44" duration="800"/>
   <frame tileid="45" duration="800"/>
  </animation>
 </tile>
 <tile id="46" probability="0.25">
  <animation>
   <frame tileid="46" duration="800"/>
   <frame tileid="47" duration="800"/>
  </animation>
 </tile>
 <tile id="48" probability="0.25">
  <animation>
   <frame tileid="48" duration="800"/>
   <frame tileid="49" duration="800"/>
  </animation>
 </tile>
 <tile id="50" probability="0.25">
  <animation>
   <frame tileid="50" duration="800"/>
   <frame tileid="51" duration="800"/>
  </animation>
 </tile>
 <tile id="52" probability="0.25">
  <animation>
   <frame tileid="52" duration="800"/>
   <frame tileid="53" duration="800"/>
  </animation>
 </tile>
 <tile id="54" probability="0.25">
  <animation>
   <frame tileid="54" duration="800"/>
   <frame tileid="55" duration="800"/>
  </animation>
 </tile>
 <tile id="56" probability="0.25">
  <animation>
   <frame tileid="56" duration="800"/>
   <frame tileid="57" duration="800"/>
  </animation>
 </tile>
 <tile id="58" probability="0.25">
  <animation>
   <frame tileid="58" duration="800"/>
   <frame tileid="59" duration="800"/>
  </animation>
 </tile>
 <tile id="60" probability="0.25">
  <animation>
   <frame tileid="60" duration="800"/>
   <frame tileid="61" duration="800"/>
  </animation>
 </tile>
 <tile id="62" probability="0.125">
  <animation>
   <frame tileid="62" duration="800"/>
   <frame tileid="63" duration="800"/>
  </animation>
 </tile>
 <tile id="64" probability="0.125">
  <animation>
   <frame tileid="64" duration="800"/>
   <frame tileid="65" duration="800"/>
  </animation>
 </tile>
 <tile id="66" probability="0.125">
  <animation>
   <frame tileid="66" duration="800"/>
   <frame tileid="67" duration="800"/>
  </animation>
 </tile>
 <tile id="68" probability="0.125">
  <animation>
   <frame tileid="68" duration="800"/>
   <frame tileid="69" duration="800"/>
  </animation>
 </tile>
 <tile id="70" probability="0.125">
  <animation>
   <frame tileid="70" duration="800"/>
   <frame tileid="71" duration="800"/>
  </animation>
 </tile>
 <tile id="72" probability="0.125">
  <animation>
   <frame tileid="72" duration="800"/>
   <frame tileid="73" duration="800"/>
  </animation>
 </tile>
 <tile id="74" probability="0.125">
  <animation>
   <frame tileid="74" duration="800"/>
   <frame tileid="75" duration="800"/>
  </animation>
 </tile>
 <wangsets>
  <wangset name="Shore" type="corner" tile="-1">
   <wangcolor name="Water" color="#246bb8" tile="-1" probability="1"/>
   <wangcolor name="Land" color="#6ab34c" tile="-1" probability="1"/>
   <wangtile tileid="0" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="2" wangid="0,2,0,1,0,2,0,2"/>
   <wangtile tileid="4" wangid="0,2,0,2,0,1,0,2"/>
   <wangtile tileid="6" wangid="0,2,0,1,0,1,0,2"/>
   <wangtile tileid="8" wangid="0,1,0,2,0,2,0,2"/>
   <wangtile tileid="10" wangid="0,1,0,1,0,2,0,2"/>
   <wangtile tileid="12" wangid="0,1,0,2,0,1,0,2"/>
   <wangtile tileid="14" wangid="0,1,0,1,0,1,0,2"/>
   <wangtile tileid="16" wangid="0,2,0,2,0,2,0,1"/>
   <wangtile tileid="18" wangid="0,2,0,1,0,2,0,1"/>
   <wangtile tileid="20" wangid="0,2,0,2,0,1,0,1"/>
   <wangtile tileid="22" wangid="0,2,0,1,0,1,0,1"/>
   <wangtile tileid="24" wangid="0,1,0,2,0,2,0,1"/>
   <wangtile tileid="26" wangid="0,1,0,1,0,2,0,1"/>
   <wangtile tileid="28" wangid="0,1,0,2,0,1,0,1"/>
   <wangtile tileid="30" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="32" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="34" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="36" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="38" wangid="0,2,0,1,0,1,0,2"/>
   <wangtile tileid="40" wangid="0,2,0,1,0,1,0,2"/>
   <wangtile tileid="42" wangid="0,2,0,1,0,1,0,2"/>
   <wangtile tileid="44" wangid="0,1,0,1,0,2,0,2"/>
   <wangtile tileid="46" wangid="0,1,0,1,0,2,0,2"/>
   <wangtile tileid="48" wangid="0,1,0,1,0,2,0,2"/>
   <wangtile tileid="50" wangid="0,2,0,2,0,1,0,1"/>
   <wangtile tileid="52" wangid="0,2,0,2,0,1,0,1"/>
   <wangtile tileid="54" wangid="0,2,0,2,0,1,0,1"/>
   <wangtile tileid="56" wangid="0,1,0,2,0,2,0,1"/>
   <wangtile tileid="58" wangid="0,1,0,2,0,2,0,1"/>
   <wangtile tileid="60" wangid="0,1,0,2,0,2,0,1"/>
   <wangtile tileid="62" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="64" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="66" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="68" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="70" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="72" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="74" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
 </wangsets>
</tileset>

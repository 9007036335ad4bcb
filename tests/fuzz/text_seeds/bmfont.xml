<font><common lineHeight="9"/><pages><page id="0" file="a.png"/></pages><chars>
<char id="34" x="0" y="0" width="2" height="3" xadvance="4" letter="""/></chars></font>

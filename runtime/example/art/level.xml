<sprites>
  <fox index='0' texture='actors.png' size='16;16' texrect='0;0;16;16' transparent='255;0;255'/>
  <fox index='1' texture='actors.png' size='16;16' texrect='16;0;16;16' transparent='255;0;255'/>
  <fox index='2' texture='actors.png' size='16;16' texrect='32;0;16;16' transparent='255;0;255'/>
  <fox index='3' texture='actors.png' size='16;16' texrect='48;0;16;16' transparent='255;0;255'/>
  <coin index='0' texture='actors.png' size='16;16' texrect='0;16;16;16' transparent='255;0;255'/>
  <coin index='1' texture='actors.png' size='16;16' texrect='16;16;16;16' transparent='255;0;255'/>
  <coin index='2' texture='actors.png' size='16;16' texrect='32;16;16;16' transparent='255;0;255'/>
  <coin index='3' texture='actors.png' size='16;16' texrect='48;16;16;16' transparent='255;0;255'/>
  <grass texture='tiles.png' size='16;16' texrect='0;0;16;16'/>
  <earth texture='tiles.png' size='16;16' texrect='16;0;16;16'/>
  <brick texture='tiles.png' size='16;16' texrect='32;0;16;16'/>
</sprites>

<sprites><door index="2" texture="a&amp;b.png" size="8;8" texrect="1;2;3;4" transparent="255;0;255"/></sprites>

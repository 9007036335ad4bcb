<globalconfig><config name="a" file="a.xml"/><font name="f" file="f.ttf"/></globalconfig>

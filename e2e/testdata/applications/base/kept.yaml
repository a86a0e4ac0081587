colour: <<colour>>

size: 1
colour: <<colour>>
image: {tag: "1.26"}

package mission

// Image is how a simulated node plays an image's containers.
type Image struct {
	place
	Name string `yaml:"name" doc:"The image, with no tag." jsonschema:"required"`
}

func (b *builder) completeImages() {
	for i := range b.mission.Images {
		image := &b.mission.Images[i]
		b.wantText(&image.place, "name", image.Name)
		b.need(SimulatedNodes)
	}
}

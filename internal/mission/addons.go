package mission

// AddOn is something that is installed in the cluster before set-up.
type AddOn string

// GatewayAPI is the Gateway API's standard kinds.
const GatewayAPI AddOn = "gateway-api"

func (AddOn) choices() []string { return []string{string(GatewayAPI)} }

func (b *builder) completeAddOns() {
	seen := map[string]bool{}
	for _, addOn := range b.mission.AddOns {
		b.wantUnique(b.mission.at("addOns"), "add-on", string(addOn), seen)
	}
}

package mission

// AddOn is something that is installed in the cluster before set-up.
type AddOn string

const (
	// GatewayAPI is the Gateway API's standard kinds.
	GatewayAPI AddOn = "gateway-api"
	// NetworkPolicy makes real nodes enforce NetworkPolicy.
	NetworkPolicy AddOn = "network-policy"
	// Traefik serves Ingresses and Gateways on real nodes. It brings GatewayAPI with it.
	Traefik AddOn = "traefik"
)

func (AddOn) choices() []string {
	return []string{string(GatewayAPI), string(NetworkPolicy), string(Traefik)}
}

func (b *builder) completeAddOns() {
	seen := map[string]bool{}
	for _, addOn := range b.mission.AddOns {
		b.wantUnique(b.mission.at("addOns"), "add-on", string(addOn), seen)
		if addOn == NetworkPolicy || addOn == Traefik {
			b.need(Containers)
		}
	}
}

/** `service` with some members replaced. */
export function overlay<Service extends object>(service: Service, members: Partial<Service>): Service {
  return new Proxy(members, { get: (own, key) => Reflect.get(key in own ? own : service, key) }) as Service
}

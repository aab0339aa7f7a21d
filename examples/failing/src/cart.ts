export interface Cart {
  items: { sku: string; cents: number; quantity: number }[];
}

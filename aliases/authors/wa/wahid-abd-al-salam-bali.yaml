id: wahid-abd-al-salam-bali
name:
  ar: وحيد عبد السلام بالي
  en: Wahid Abd al-Salam Bali
prominence: 2
regions:
  - egypt
aliases:
  known-as:
    - وحيد بالي
ids:
  shamela: 2357
review:
  status: model-labelled

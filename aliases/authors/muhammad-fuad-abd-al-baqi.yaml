id: muhammad-fuad-abd-al-baqi
name:
  ar: محمد فؤاد عبد الباقي
  en: Muhammad Fu'ad Abd al-Baqi
died: 1388
prominence: 3
aliases:
  known-as:
    - فؤاد عبد الباقي
  full:
    - محمد فؤاد بن عبد الباقي بن صالح
ids:
  shamela: 492
review:
  status: model-labelled

id: abu-bakr-al-karaji
name:
  ar: أبو بكر الكرجي
  en: Abu Bakr al-Karaji
died: after 410
prominence: 2
regions:
  - iraq
aliases:
  full:
    - محمد بن الحسن
ids:
  tdv: kereci
review:
  status: model-labelled

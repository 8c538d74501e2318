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
sources:
  - work: kahhala
    at: 9/211
    says:
      died: alive about 407
  - work: tdv
    at: kereci
    for:
      - name
review:
  status: model-labelled

id: abu-jafar-ibn-al-faraji
name:
  ar: أبو جعفر ابن الفرجي
  en: Abu Ja'far Ibn al-Faraji
died: after 270
prominence: 1
fields:
  - sufi
aliases:
  full:
    - محمد بن يعقوب بن الفرج
  kunya:
    - أبو جعفر
sources:
  - work: kahhala
    at: 12/117
    for:
      - name
    says:
      died: 270
review:
  status: model-labelled

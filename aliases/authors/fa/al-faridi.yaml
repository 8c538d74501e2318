id: al-faridi
name:
  ar: الفارضي
  en: al-Faridi
died: about 981
prominence: 1
ids:
  shamela: 3085
sources:
  - work: kahhala
    at: 11/114
    for:
      - name
    says:
      died: 981
  - work: kahhala
    at: 11/149
    for:
      - name
    says:
      died: 981
  - work: shamela
    for:
      - died
review:
  status: model-labelled

id: ahmad-al-mahmasani
name:
  ar: أحمد المحمصاني
  en: Ahmad al-Mahmasani
died: 1370
prominence: 1
aliases:
  full:
    - أحمد بن عمر
ids:
  shamela: 2778
sources:
  - work: kahhala
    at: 2/34
    for:
      - name
      - aliases
    says:
      died: alive before 1320
  - work: shamela
    for:
      - died
review:
  status: model-labelled

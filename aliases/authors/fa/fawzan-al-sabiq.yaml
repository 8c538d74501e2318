id: fawzan-al-sabiq
name:
  ar: فوزان السابق
  en: Fawzan al-Sabiq
died: 1373
prominence: 1
aliases:
  full:
    - فوزان بن سابق بن فوزان
ids:
  shamela: 1536
sources:
  - work: kahhala
    at: 8/81
    for:
      - name
      - aliases
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled

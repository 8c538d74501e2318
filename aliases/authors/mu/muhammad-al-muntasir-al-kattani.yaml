id: muhammad-al-muntasir-al-kattani
name:
  ar: محمد المنتصر الكتاني
  en: Muhammad al-Muntasir al-Kattani
died: 1419
prominence: 2
aliases:
  known-as:
    - المنتصر الكتاني
ids:
  shamela: 2184
  tdv: kettani-muhammed-muntasir
sources:
  - work: tdv
    at: kettani-muhammed-muntasir
    for:
      - name
  - work: shamela
    for:
      - died
review:
  status: model-labelled

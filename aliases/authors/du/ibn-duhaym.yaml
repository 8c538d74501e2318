id: ibn-duhaym
name:
  ar: ابن دحيم
  en: Ibn Duhaym
died: 352
prominence: 1
aliases:
  full:
    - محمد بن علي بن دحيم
  kunya:
    - أبو جعفر
  nisba:
    - الشيباني
    - الكوفي
ids:
  shamela: 2260
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled

id: muhammad-ajjaj-al-khatib
name:
  ar: محمد عجاج الخطيب
  en: Muhammad Ajjaj al-Khatib
died: 1443
prominence: 2
regions:
  - syria
aliases:
  full:
    - محمد عجاج بن محمد تميم بن صالح بن عبد الله
ids:
  shamela: 1590
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled

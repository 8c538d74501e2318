id: abu-nuaym-al-azhari
name:
  ar: أبو نعيم الأزهري
  en: Abu Nu'aym al-Azhari
died: 394
prominence: 1
aliases:
  full:
    - أحمد بن محمد بن إبراهيم بن عيسى
  kunya:
    - أبو نعيم
  nisba:
    - الأزهري
ids:
  shamela: 1861
  openiti: 0394IbnMuhammadAzhari
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled

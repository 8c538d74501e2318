id: ibn-bakuwayh
name:
  ar: ابن باكويه
  en: Ibn Bakuwayh
died: 428
prominence: 2
regions:
  - iran
aliases:
  full:
    - محمد بن عبد الله بن عبيد الله
  kunya:
    - أبو عبد الله
  nisba:
    - الشيرازي
ids:
  shamela: 2233
  openiti: 0428IbnCabdAllahShirazi
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled

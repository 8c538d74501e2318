id: ibn-bakuwayh
name:
  ar: ابن باكويه
  en: Ibn Bakuwayh
born: 340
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
  - work: kahhala
    at: 10/202
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/65
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled

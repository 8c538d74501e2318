id: abu-ishaq-al-fazari
name:
  ar: أبو إسحاق الفزاري
  en: Abu Ishaq al-Fazari
died: 188
prominence: 2
aliases:
  full:
    - إبراهيم بن محمد بن الحارث بن أسماء بن خارجة
  kunya:
    - أبو إسحاق
  nisba:
    - الفزاري
ids:
  shamela: 311
  openiti: 0188IbnMuhammadFazari
  tdv: fezari-ebu-ishak
sources:
  - work: kahhala
    at: 1/90
    for:
      - name
    says:
      died: 186
  - work: taqrib
    at: "230"
    for:
      - name
  - work: tdv
    at: fezari-ebu-ishak
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled

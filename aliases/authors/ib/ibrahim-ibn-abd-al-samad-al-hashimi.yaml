id: ibrahim-ibn-abd-al-samad-al-hashimi
name:
  ar: إبراهيم بن عبد الصمد الهاشمي
  en: Ibrahim ibn Abd al-Samad al-Hashimi
died: 325
prominence: 1
aliases:
  full:
    - إبراهيم بن عبد الصمد بن موسى بن محمد
  kunya:
    - أبو إسحاق
  nisba:
    - الهاشمي
    - البغدادي
ids:
  shamela: 268
  openiti: 0325IbnCabdSamadBaghdadi
sources:
  - work: kahhala
    at: 1/48
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled

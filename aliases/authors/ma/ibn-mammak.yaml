id: ibn-mammak
name:
  ar: ابن ممك
  en: Ibn Mammak
died: 333
prominence: 1
aliases:
  full:
    - أحمد بن محمد بن إبراهيم بن حكيم
  kunya:
    - أبو عمرو
  nisba:
    - المديني
    - الأصبهاني
ids:
  shamela: 532
  openiti: 0333IbnMuhammadMadini
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled

id: abu-al-hasan-al-madaini
name:
  ar: أبو الحسن المدائني
  en: Abu al-Hasan al-Mada'ini
  translit: Abū al-Ḥasan al-Madāʼinī
born: 135
died: 225
prominence: 3
regions:
  - iraq
aliases:
  known-as:
    - المدائني
  full:
    - علي بن محمد بن عبد الله بن أبي سيف
  kunya:
    - أبو الحسن
  nisba:
    - المدائني
ids:
  shamela: 1893
  openiti: 0228IbnMuhammadMadaini
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled

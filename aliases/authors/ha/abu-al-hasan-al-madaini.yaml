id: abu-al-hasan-al-madaini
name:
  ar: أبو الحسن المدائني
  en: Abu al-Hasan al-Mada'ini
  translit: Abū al-Ḥasan al-Madāʼinī
born: 135
died: 225
prominence: 3
fields:
  - historian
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
  tdv: medaini
sources:
  - work: kahhala
    at: 7/211
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/670
    for:
      - name
      - born
      - died
  - work: tdv
    at: medaini
    for:
      - name
  - work: shamela
    for:
      - died
review:
  status: model-labelled

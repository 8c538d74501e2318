id: abu-bakr-ibn-lal
name:
  ar: أبو بكر بن لال
  en: Abu Bakr ibn Lal
born: 307
died: 398
prominence: 1
school: shafii
regions:
  - iran
aliases:
  known-as:
    - ابن لال
  full:
    - أحمد بن علي بن أحمد بن محمد بن الفرج بن لال
  kunya:
    - أبو بكر
  nisba:
    - الهمذاني
ids:
  shamela: 2209
  openiti: 0398IbnCaliHamadhani
sources:
  - work: kahhala
    at: 1/318
    for:
      - born
      - died
  - work: hadiyya
    at: 1/69
    for:
      - name
      - born
      - died
      - school
  - work: shamela
    for:
      - died
review:
  status: model-labelled

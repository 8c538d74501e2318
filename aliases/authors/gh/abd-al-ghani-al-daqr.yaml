id: abd-al-ghani-al-daqr
name:
  ar: عبد الغني الدقر
  en: Abd al-Ghani al-Daqr
died: 1423
prominence: 2
regions:
  - syria
ids:
  shamela: 1267
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled

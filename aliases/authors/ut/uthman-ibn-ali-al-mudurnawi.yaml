id: uthman-ibn-ali-al-mudurnawi
name:
  ar: عثمان بن علي المودورنوي
  en: Uthman ibn Ali al-Mudurnawi
died: 1211
prominence: 1
fields:
  - sufi
regions:
  - anatolia
aliases:
  full:
    - عثمان بن علي
  nisba:
    - الرومي
    - النقشبندي
sources:
  - work: kahhala
    at: 6/264
    for:
      - name
      - died
  - work: hadiyya
    at: 1/660
    for:
      - name
      - died
review:
  status: model-labelled

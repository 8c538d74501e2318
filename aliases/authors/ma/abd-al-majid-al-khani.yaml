id: abd-al-majid-al-khani
name:
  ar: عبد المجيد الخاني
  en: Abd al-Majid al-Khani
  translit: ʻAbd al-Majīd al-Khānī
born: 1263
died: 1319
prominence: 2
fields:
  - sufi
regions:
  - syria
aliases:
  full:
    - عبد المجيد بن محمد بن محمد بن عبد الله
  nisba:
    - الدمشقي
    - النقشبندي
sources:
  - work: kahhala
    at: 6/170
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/621
    for:
      - name
      - died
review:
  status: model-labelled

id: al-qaffal-al-marwazi
name:
  ar: القفال المروزي
  en: al-Qaffal al-Marwazi
  translit: al-Qaffāl al-Marwazī
died: 417
prominence: 3
school: shafii
fields:
  - jurist
regions:
  - khurasan
aliases:
  known-as:
    - القفال الصغير
  full:
    - عبد الله بن أحمد بن عبد الله
  kunya:
    - أبو بكر
ids:
  viaf: "233504924"
  tdv: kaffal-abdullah-b-ahmed
sources:
  - work: kahhala
    at: 6/26
    for:
      - name
      - died
  - work: hadiyya
    at: 1/450
    for:
      - name
      - died
  - work: tdv
    at: kaffal-abdullah-b-ahmed
    for:
      - name
      - died
  - work: fihrist
    at: person_233504924
    for:
      - name
review:
  status: model-labelled

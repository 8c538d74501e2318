id: yahya-ibn-aktham
name:
  ar: يحيى بن أكثم
  en: Yahya ibn Aktham
  translit: Yaḥyá ibn Aktham
died: 242
prominence: 2
fields:
  - jurist
regions:
  - iraq
aliases:
  full:
    - يحيى بن أكثم بن محمد
  kunya:
    - أبو محمد
  nisba:
    - التميمي
    - المروزي
ids:
  tdv: yahya-b-eksem
sources:
  - work: kahhala
    at: 13/186
    for:
      - name
      - died
  - work: hadiyya
    at: 2/515
    for:
      - name
      - died
  - work: tdv
    at: yahya-b-eksem
    for:
      - name
      - died
review:
  status: model-labelled

id: fakhr-al-din-ibn-taymiyya
name:
  ar: فخر الدين ابن تيمية
  en: Fakhr al-Din Ibn Taymiyya
  translit: Fakhr al-Dīn Ibn Taymīyah
born: 542
died: 622
prominence: 2
school: hanbali
fields:
  - jurist
  - exegete
regions:
  - jazira
aliases:
  full:
    - محمد بن الخضر بن محمد
  kunya:
    - أبو عبد الله
  nisba:
    - الحراني
ids:
  tdv: ibn-teymiyye-fahreddin
sources:
  - work: kahhala
    at: 9/280
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/111
    for:
      - name
      - born
    says:
      died: 621
  - work: tdv
    at: ibn-teymiyye-fahreddin
    for:
      - name
      - died
review:
  status: model-labelled

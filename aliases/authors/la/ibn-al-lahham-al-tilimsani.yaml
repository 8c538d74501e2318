id: ibn-al-lahham-al-tilimsani
name:
  ar: ابن اللحام التلمساني
  en: Ibn al-Lahham al-Tilimsani
  translit: Ibn al-Laḥḥām al-Tilimsānī
born: 558
died: 614
prominence: 1
fields:
  - preacher
regions:
  - maghrib
aliases:
  full:
    - محمد بن أحمد بن محمد
  kunya:
    - أبو عبد الله
  nisba:
    - اللخمي
sources:
  - work: kahhala
    at: 8/320
    for:
      - name
      - born
      - died
  - work: kahhala
    at: 9/15
    for:
      - name
      - born
      - died
review:
  status: model-labelled

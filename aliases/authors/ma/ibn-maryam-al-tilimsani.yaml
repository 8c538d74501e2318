id: ibn-maryam-al-tilimsani
name:
  ar: ابن مريم التلمساني
  en: Ibn Maryam al-Tilimsani
  translit: Ibn Maryam al-Tilimsānī
died: after 1014
prominence: 2
school: maliki
fields:
  - historian
regions:
  - maghrib
aliases:
  full:
    - محمد بن محمد بن أحمد
  kunya:
    - أبو عبد الله
  nisba:
    - المديوني
ids:
  tdv: ibn-meryem
sources:
  - work: kahhala
    at: 11/189
    for:
      - name
    says:
      died: 1014
  - work: tdv
    at: ibn-meryem
    for:
      - name
review:
  status: model-labelled

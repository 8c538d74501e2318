id: ibn-al-baytar
name:
  ar: ابن البيطار
  en: Ibn al-Baytar
  translit: Ibn al-Bayṭār
died: 646
prominence: 3
fields:
  - physician
  - naturalist
regions:
  - andalus
  - egypt
  - syria
aliases:
  full:
    - عبد الله بن أحمد
  kunya:
    - أبو محمد
  laqab:
    - ضياء الدين
  nisba:
    - المالقي
    - الأندلسي
ids:
  openiti: 0646IbnBaytarAndalusi
  viaf: "94095759"
  tdv: ibnul-baytar
sources:
  - work: kahhala
    at: 6/22
    for:
      - name
      - died
  - work: hadiyya
    at: 1/461
    for:
      - name
      - died
  - work: tdv
    at: ibnul-baytar
    for:
      - name
      - died
review:
  status: model-labelled

id: abd-al-barr-ibn-al-shihna
name:
  ar: عبد البر ابن الشحنة
  en: Abd al-Barr Ibn al-Shihna
  translit: ʻAbd al-Barr Ibn al-Shiḥnah
born: 851
died: 921
prominence: 2
school: hanafi
fields:
  - jurist
regions:
  - egypt
aliases:
  known-as:
    - ابن الشحنة
  full:
    - عبد البر بن محمد بن محمد
  kunya:
    - أبو البركات
  laqab:
    - سري الدين
  nisba:
    - الحلبي
ids:
  tdv: ibnus-sihne-seriyyuddin
sources:
  - work: kahhala
    at: 5/77
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/498
    for:
      - name
      - born
      - died
  - work: tdv
    at: ibnus-sihne-seriyyuddin
    for:
      - name
      - died
review:
  status: model-labelled

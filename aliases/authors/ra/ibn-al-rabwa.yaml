id: ibn-al-rabwa
name:
  ar: ابن الربوة
  en: Ibn al-Rabwa
  translit: Ibn al-Rabwah
born: 679
died: 764
prominence: 2
school: hanafi
fields:
  - jurist
regions:
  - syria
aliases:
  full:
    - محمد بن أحمد بن عبد العزيز
  laqab:
    - ناصر الدين
  nisba:
    - القونوي
    - الدمشقي
ids:
  tdv: ibnur-rabve
sources:
  - work: kahhala
    at: 8/277
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/162
    for:
      - name
      - born
      - died
  - work: tdv
    at: ibnur-rabve
    for:
      - name
      - born
      - died
review:
  status: model-labelled

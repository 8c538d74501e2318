id: ibn-al-shatt
name:
  ar: ابن الشاط
  en: Ibn al-Shatt
  translit: Ibn al-Shāṭṭ
born: 643
died: 723
prominence: 2
school: maliki
fields:
  - jurist
regions:
  - morocco
aliases:
  full:
    - قاسم بن عبد الله بن محمد
  kunya:
    - أبو القاسم
  laqab:
    - سراج الدين
  nisba:
    - الأنصاري
ids:
  tdv: ibnus-sat
sources:
  - work: kahhala
    at: 8/105
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/829
    for:
      - name
      - born
      - died
  - work: tdv
    at: ibnus-sat
    for:
      - name
      - died
review:
  status: model-labelled

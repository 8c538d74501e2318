id: ibn-al-fasih
name:
  ar: ابن الفصيح
  en: Ibn al-Fasih
  translit: Ibn al-Faṣīḥ
born: 680
died: 755
prominence: 2
school: hanafi
fields:
  - jurist
regions:
  - iraq
  - syria
aliases:
  full:
    - أحمد بن علي بن أحمد
  kunya:
    - أبو طالب
  laqab:
    - فخر الدين
  nisba:
    - الكوفي
ids:
  tdv: ibnul-fasih
sources:
  - work: kahhala
    at: 1/318
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/111
    for:
      - name
      - born
      - died
  - work: tdv
    at: ibnul-fasih
    for:
      - name
      - born
      - died
review:
  status: model-labelled

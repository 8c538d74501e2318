id: fudayl-al-jamali
name:
  ar: فضيل الجمالي
  en: Fudayl al-Jamali
  translit: Fuḍayl al-Jamālī
born: 920
died: 991
prominence: 2
school: hanafi
fields:
  - jurist
regions:
  - anatolia
aliases:
  full:
    - فضيل بن علي بن أحمد
  nisba:
    - الرومي
sources:
  - work: kahhala
    at: 8/77
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/822
    for:
      - name
      - born
      - died
review:
  status: model-labelled

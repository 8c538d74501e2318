id: al-muwaffaq-ibn-ahmad-al-makki
name:
  ar: الموفق بن أحمد المكي
  en: al-Muwaffaq ibn Ahmad al-Makki
born: 484
died: 568
prominence: 2
school: hanafi
fields:
  - litterateur
  - preacher
regions:
  - central-asia
aliases:
  known-as:
    - أخطب خوارزم
    - خطيب خوارزم
  full:
    - الموفق بن أحمد
  kunya:
    - أبو المؤيد
  nisba:
    - المكي
    - الخوارزمي
sources:
  - work: kahhala
    at: 13/52
    for:
      - name
      - died
  - work: hadiyya
    at: 2/482
    for:
      - name
      - born
      - died
      - school
review:
  status: model-labelled

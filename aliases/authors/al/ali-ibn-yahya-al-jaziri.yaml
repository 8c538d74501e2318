id: ali-ibn-yahya-al-jaziri
name:
  ar: علي بن يحيى الجزيري
  en: Ali ibn Yahya al-Jaziri
died: 585
prominence: 2
school: maliki
fields:
  - jurist
regions:
  - andalus
aliases:
  full:
    - علي بن يحيى بن القاسم
  kunya:
    - أبو الحسن
  nisba:
    - الصنهاجي
    - الجزيري
sources:
  - work: kahhala
    at: 7/261
    for:
      - name
      - died
  - work: fihrist
    at: person_79191575
    for:
      - name
review:
  status: model-labelled

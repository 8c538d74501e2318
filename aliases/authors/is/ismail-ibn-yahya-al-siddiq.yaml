id: ismail-ibn-yahya-al-siddiq
name:
  ar: إسماعيل بن يحيى الصديق
  en: Isma'il ibn Yahya al-Siddiq
born: 1130
died: 1209
prominence: 1
fields:
  - jurist
regions:
  - yemen
aliases:
  full:
    - إسماعيل بن يحيى بن حسن بن صديق بن ناصر
  nisba:
    - الصعدي
    - الصنعاني
sources:
  - work: kahhala
    at: 2/300
    for:
      - name
      - born
      - died
review:
  status: model-labelled

id: ahmad-bak-al-husayni
name:
  ar: أحمد بك الحسيني
  en: Ahmad Bak al-Husayni
born: 1271
died: 1332
prominence: 1
school: shafii
fields:
  - jurist
regions:
  - egypt
aliases:
  full:
    - أحمد بن أحمد بن يوسف
  nisba:
    - الحسيني
sources:
  - work: kahhala
    at: 1/157
    for:
      - name
      - born
      - died
review:
  status: model-labelled

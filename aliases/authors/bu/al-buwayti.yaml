id: al-buwayti
name:
  ar: البويطي
  en: al-Buwayti
died: 231
prominence: 2
school: shafii
aliases:
  full:
    - يوسف بن يحيى
  kunya:
    - أبو يعقوب
  nisba:
    - البويطي
    - المصري
    - الشافعي
ids:
  tdv: buveyti
sources:
  - work: kahhala
    at: 13/342
    for:
      - name
      - died
  - work: hadiyya
    at: 2/549
    for:
      - name
      - died
  - work: taqrib
    at: "7892"
    for:
      - name
  - work: tdv
    at: buveyti
    for:
      - name
      - died
review:
  status: model-labelled

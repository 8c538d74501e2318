id: al-husayn-al-ubali
name:
  ar: الحسين العبالي
  en: al-Husayn al-Ubali
died: 1080
prominence: 1
tradition: zaydi
regions:
  - yemen
aliases:
  full:
    - الحسين بن علي بن صلاح بن محمد بن أحمد
  nisba:
    - الحسني
sources:
  - work: kahhala
    at: 4/32
    for:
      - name
      - died
review:
  status: model-labelled

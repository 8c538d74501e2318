id: al-hasan-ibn-yahya-al-kibsi
name:
  ar: الحسن بن يحيى الكبسي
  en: al-Hasan ibn Yahya al-Kibsi
born: 1167
died: 1238
prominence: 1
fields:
  - jurist
  - historian
regions:
  - yemen
aliases:
  full:
    - الحسن بن يحيى بن أحمد بن علي بن محمد
  nisba:
    - الكبسي
    - الصنعاني
sources:
  - work: kahhala
    at: 3/302
    for:
      - name
      - born
      - died
review:
  status: model-labelled

id: humayd-al-muhalli
name:
  ar: حميد المحلي
  en: Humayd al-Muhalli
died: 652
prominence: 2
school: zaydi
tradition: zaydi
regions:
  - yemen
aliases:
  full:
    - حميد بن أحمد
ids:
  openiti: 0652Mahalli
sources:
  - work: kahhala
    at: 4/83
    for:
      - name
      - died
  - work: hadiyya
    at: 1/338
    for:
      - name
      - died
      - school
review:
  status: model-labelled

id: yusuf-al-thulai
name:
  ar: يوسف الثلائي
  en: Yusuf al-Thula'i
died: 832
prominence: 2
school: zaydi
tradition: zaydi
regions:
  - yemen
aliases:
  full:
    - يوسف بن أحمد
sources:
  - work: kahhala
    at: 13/272
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 2/559
    for:
      - died
      - school
review:
  status: model-labelled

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
review:
  status: model-labelled

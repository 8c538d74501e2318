id: nazim-rashid
name:
  ar: ناظم رشيد
  en: Nazim Rashid
prominence: 1
ids:
  shamela: 1399
review:
  status: model-labelled

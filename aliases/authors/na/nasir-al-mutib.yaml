id: nasir-al-mutib
name:
  ar: ناصر آل متعب
  en: Nasir Al Mut'ib
prominence: 1
ids:
  shamela: 2539
review:
  status: model-labelled

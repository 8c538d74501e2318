id: hasan-ibn-idris-azzuzi
name:
  ar: حسن بن إدريس عزوزي
  en: Hasan ibn Idris Azzuzi
prominence: 1
ids:
  shamela: 1534
review:
  status: model-labelled

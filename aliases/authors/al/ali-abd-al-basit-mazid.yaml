id: ali-abd-al-basit-mazid
name:
  ar: علي عبد الباسط مزيد
  en: Ali Abd al-Basit Mazid
prominence: 1
ids:
  shamela: 1996
review:
  status: model-labelled

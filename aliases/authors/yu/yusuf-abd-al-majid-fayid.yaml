id: yusuf-abd-al-majid-fayid
name:
  ar: يوسف عبد المجيد فايد
  en: Yusuf Abd al-Majid Fayid
prominence: 1
ids:
  shamela: 1633
review:
  status: model-labelled

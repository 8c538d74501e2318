id: abd-al-majid-hamid-subh
name:
  ar: عبد المجيد حامد صبح
  en: Abd al-Majid Hamid Subh
prominence: 1
ids:
  shamela: 1522
review:
  status: model-labelled

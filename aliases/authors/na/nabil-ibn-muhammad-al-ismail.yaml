id: nabil-ibn-muhammad-al-ismail
name:
  ar: نبيل بن محمد آل إسماعيل
  en: Nabil ibn Muhammad Al Isma'il
prominence: 1
ids:
  shamela: 931
review:
  status: model-labelled

id: muhammad-abd-al-latif-qindil
name:
  ar: محمد عبد اللطيف قنديل
  en: Muhammad Abd al-Latif Qindil
prominence: 1
ids:
  shamela: 1971
review:
  status: model-labelled

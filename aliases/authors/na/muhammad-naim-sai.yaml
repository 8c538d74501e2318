id: muhammad-naim-sai
name:
  ar: محمد نعيم ساعي
  en: Muhammad Na'im Sa'i
prominence: 1
ids:
  shamela: 2622
review:
  status: model-labelled

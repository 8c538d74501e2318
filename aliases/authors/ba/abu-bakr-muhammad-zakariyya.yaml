id: abu-bakr-muhammad-zakariyya
name:
  ar: أبو بكر محمد زكريا
  en: Abu Bakr Muhammad Zakariyya
prominence: 1
ids:
  shamela: 1532
review:
  status: model-labelled

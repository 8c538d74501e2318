id: abu-abd-al-barr-muhammad-kawa
name:
  ar: أبو عبد البر محمد كاوا
  en: Abu Abd al-Barr Muhammad Kawa
prominence: 1
ids:
  shamela: 2648
review:
  status: model-labelled

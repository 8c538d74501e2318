id: abd-al-fattah-muhammad-muhammad-salama
name:
  ar: عبد الفتاح محمد محمد سلامة
  en: Abd al-Fattah Muhammad Muhammad Salama
prominence: 1
ids:
  shamela: 2155
review:
  status: model-labelled

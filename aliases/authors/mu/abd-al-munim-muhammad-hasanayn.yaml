id: abd-al-munim-muhammad-hasanayn
name:
  ar: عبد المنعم محمد حسنين
  en: Abd al-Mun'im Muhammad Hasanayn
prominence: 1
ids:
  shamela: 2112
review:
  status: model-labelled

id: amr-abd-al-munim-salim
name:
  ar: عمرو عبد المنعم سليم
  en: Amr Abd al-Mun'im Salim
prominence: 1
ids:
  shamela: 2827
review:
  status: model-labelled

id: abd-al-munim-al-sayyid-najm
name:
  ar: عبد المنعم السيد نجم
  en: Abd al-Mun'im al-Sayyid Najm
prominence: 1
ids:
  shamela: 2116
review:
  status: model-labelled

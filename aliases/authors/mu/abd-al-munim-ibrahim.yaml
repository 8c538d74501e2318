id: abd-al-munim-ibrahim
name:
  ar: عبد المنعم إبراهيم
  en: Abd al-Mun'im Ibrahim
prominence: 1
ids:
  shamela: 2714
review:
  status: model-labelled

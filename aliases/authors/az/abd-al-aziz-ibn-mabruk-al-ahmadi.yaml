id: abd-al-aziz-ibn-mabruk-al-ahmadi
name:
  ar: عبد العزيز بن مبروك الأحمدي
  en: Abd al-Aziz ibn Mabruk al-Ahmadi
prominence: 1
ids:
  shamela: 1126
review:
  status: model-labelled

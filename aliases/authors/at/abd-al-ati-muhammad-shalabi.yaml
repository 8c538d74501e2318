id: abd-al-ati-muhammad-shalabi
name:
  ar: عبد العاطي محمد شلبي
  en: Abd al-Ati Muhammad Shalabi
prominence: 1
ids:
  shamela: 2056
review:
  status: model-labelled

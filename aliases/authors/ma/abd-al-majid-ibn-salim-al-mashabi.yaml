id: abd-al-majid-ibn-salim-al-mashabi
name:
  ar: عبد المجيد بن سالم المشعبي
  en: Abd al-Majid ibn Salim al-Mash'abi
prominence: 1
ids:
  shamela: 1085
review:
  status: model-labelled

id: abd-allah-ibn-abd-al-hamid-al-athari
name:
  ar: عبد الله بن عبد الحميد الأثري
  en: Abd Allah ibn Abd al-Hamid al-Athari
prominence: 1
ids:
  shamela: 153
review:
  status: model-labelled

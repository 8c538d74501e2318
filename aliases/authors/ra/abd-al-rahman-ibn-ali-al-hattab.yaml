id: abd-al-rahman-ibn-ali-al-hattab
name:
  ar: عبد الرحمن بن علي الحطاب
  en: Abd al-Rahman ibn Ali al-Hattab
prominence: 1
ids:
  shamela: 2483
review:
  status: model-labelled

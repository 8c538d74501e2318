id: abd-al-rahman-balla-ali
name:
  ar: عبد الرحمن بله علي
  en: Abd al-Rahman Balla Ali
prominence: 1
ids:
  shamela: 2152
review:
  status: model-labelled

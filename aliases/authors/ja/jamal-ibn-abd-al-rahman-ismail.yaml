id: jamal-ibn-abd-al-rahman-ismail
name:
  ar: جمال بن عبد الرحمن إسماعيل
  en: Jamal ibn Abd al-Rahman Isma'il
prominence: 1
ids:
  shamela: 1810
review:
  status: model-labelled

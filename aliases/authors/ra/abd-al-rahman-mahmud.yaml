id: abd-al-rahman-mahmud
name:
  ar: عبد الرحمن محمود
  en: Abd al-Rahman Mahmud
prominence: 1
ids:
  shamela: 661
review:
  status: model-labelled

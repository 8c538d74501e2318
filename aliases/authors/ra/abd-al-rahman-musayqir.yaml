id: abd-al-rahman-musayqir
name:
  ar: عبد الرحمن مصيقر
  en: Abd al-Rahman Musayqir
prominence: 1
ids:
  shamela: 1638
review:
  status: model-labelled

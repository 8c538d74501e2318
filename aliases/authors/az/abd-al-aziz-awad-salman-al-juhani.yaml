id: abd-al-aziz-awad-salman-al-juhani
name:
  ar: عبد العزيز عوض سلمان الجهني
  en: Abd al-Aziz Awad Salman al-Juhani
prominence: 1
ids:
  shamela: 1194
review:
  status: model-labelled

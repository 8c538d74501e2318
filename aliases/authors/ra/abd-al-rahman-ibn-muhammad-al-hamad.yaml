id: abd-al-rahman-ibn-muhammad-al-hamad
name:
  ar: عبد الرحمن بن محمد الحمد
  en: Abd al-Rahman ibn Muhammad al-Hamad
prominence: 1
ids:
  shamela: 938
review:
  status: model-labelled

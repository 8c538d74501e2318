id: sulayman-ibn-muhammad-al-luhaymid
name:
  ar: سليمان بن محمد اللهيميد
  en: Sulayman ibn Muhammad al-Luhaymid
prominence: 1
ids:
  shamela: 552
review:
  status: model-labelled

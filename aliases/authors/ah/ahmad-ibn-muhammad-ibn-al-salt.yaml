id: ahmad-ibn-muhammad-ibn-al-salt
name:
  ar: أحمد بن محمد بن الصلت
  en: Ahmad ibn Muhammad ibn al-Salt
died: 405
prominence: 1
ids:
  shamela: 1912
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled

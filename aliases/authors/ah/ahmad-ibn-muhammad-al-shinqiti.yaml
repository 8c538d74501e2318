id: ahmad-ibn-muhammad-al-shinqiti
name:
  ar: أحمد بن محمد الشنقيطي
  en: Ahmad ibn Muhammad al-Shinqiti
died: 1434
prominence: 1
ids:
  shamela: 2809
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled

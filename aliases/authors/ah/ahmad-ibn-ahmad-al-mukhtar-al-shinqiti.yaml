id: ahmad-ibn-ahmad-al-mukhtar-al-shinqiti
name:
  ar: أحمد بن أحمد المختار الشنقيطي
  en: Ahmad ibn Ahmad al-Mukhtar al-Shinqiti
died: 1434
prominence: 1
ids:
  shamela: 78
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled

id: ahmad-ibn-atiyya-al-ghamidi
name:
  ar: أحمد بن عطية الغامدي
  en: Ahmad ibn Atiyya al-Ghamidi
died: 1432
prominence: 1
ids:
  shamela: 1110
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled

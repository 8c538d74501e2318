id: ahmad-ibn-sad-hamdan-al-ghamidi
name:
  ar: أحمد بن سعد حمدان الغامدي
  en: Ahmad ibn Sa'd Hamdan al-Ghamidi
died: 1434
prominence: 1
ids:
  shamela: 2109
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled

id: nasim-al-din-al-murshidi
name:
  ar: نسيم الدين المرشدي
  en: Nasim al-Din al-Murshidi
died: 833
prominence: 1
ids:
  shamela: 3067
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled

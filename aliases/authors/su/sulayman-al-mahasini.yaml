id: sulayman-al-mahasini
name:
  ar: سليمان المحاسني
  en: Sulayman al-Mahasini
died: 1187
prominence: 1
aliases:
  full:
    - سليمان بن أحمد بن سليمان بن إسماعيل
ids:
  shamela: 1240
  openiti: 1187SulaymanMahasini
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled

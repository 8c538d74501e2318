id: sulayman-al-mahasini
name:
  ar: سليمان المحاسني
  en: Sulayman al-Mahasini
born: 1139
died: 1187
prominence: 1
aliases:
  full:
    - سليمان بن أحمد بن سليمان بن إسماعيل
ids:
  shamela: 1240
  openiti: 1187SulaymanMahasini
sources:
  - work: kahhala
    at: 4/253
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/403
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled

id: ahmad-ibn-al-amin-al-shinqiti
name:
  ar: أحمد بن الأمين الشنقيطي
  en: Ahmad ibn al-Amin al-Shinqiti
died: 1331
prominence: 2
ids:
  shamela: 2521
  openiti: 1331IbnAminShinqiti
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled

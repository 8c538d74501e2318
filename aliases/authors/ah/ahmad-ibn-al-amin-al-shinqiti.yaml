id: ahmad-ibn-al-amin-al-shinqiti
name:
  ar: أحمد بن الأمين الشنقيطي
  en: Ahmad ibn al-Amin al-Shinqiti
born: 1289
died: 1331
prominence: 2
ids:
  shamela: 2521
  openiti: 1331IbnAminShinqiti
  tdv: sinkiti-ahmed-b-emin
sources:
  - work: kahhala
    at: 1/171
    for:
      - name
      - born
      - died
  - work: tdv
    at: sinkiti-ahmed-b-emin
    for:
      - name
  - work: shamela
    for:
      - died
review:
  status: model-labelled

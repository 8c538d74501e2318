id: surayj-ibn-yunus
name:
  ar: سريج بن يونس
  en: Surayj ibn Yunus
died: 235
prominence: 1
regions:
  - iraq
aliases:
  full:
    - سريج بن يونس بن إبراهيم
  kunya:
    - أبو الحارث
  nisba:
    - البغدادي
ids:
  shamela: 364
  openiti: 0235IbnYunusBaghdadi
sources:
  - work: kahhala
    at: 4/209
    for:
      - name
      - died
  - work: hadiyya
    at: 1/382
    for:
      - name
      - died
  - work: taqrib
    at: "2219"
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled

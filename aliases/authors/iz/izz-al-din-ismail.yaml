id: izz-al-din-ismail
name:
  ar: عز الدين إسماعيل
  en: Izz al-Din Isma'il
died: 1428
prominence: 2
regions:
  - egypt
ids:
  shamela: 1645
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled

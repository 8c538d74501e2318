id: antun-al-jumayyil
name:
  ar: أنطون الجميل
  en: Antun al-Jumayyil
died: 1367
prominence: 1
regions:
  - egypt
ids:
  shamela: 2314
  openiti: 1367AntunJumayyil
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled

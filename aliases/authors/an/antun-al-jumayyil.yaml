id: antun-al-jumayyil
name:
  ar: أنطون الجميل
  en: Antun al-Jumayyil
born: 1304
died: 1367
prominence: 1
regions:
  - egypt
ids:
  shamela: 2314
  openiti: 1367AntunJumayyil
sources:
  - work: kahhala
    at: 3/19
    for:
      - name
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled

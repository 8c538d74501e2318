id: al-sayyid-al-jumayli
name:
  ar: السيد الجميلي
  en: al-Sayyid al-Jumayli
died: 1439
prominence: 1
ids:
  shamela: 1384
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled

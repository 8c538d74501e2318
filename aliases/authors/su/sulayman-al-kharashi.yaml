id: sulayman-al-kharashi
name:
  ar: سليمان الخراشي
  en: Sulayman al-Kharashi
died: 1443
prominence: 1
ids:
  shamela: 194
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled

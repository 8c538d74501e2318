id: muhammad-tahir-al-kurdi
name:
  ar: محمد طاهر الكردي
  en: Muhammad Tahir al-Kurdi
died: 1400
prominence: 2
regions:
  - hijaz
ids:
  shamela: 42
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled

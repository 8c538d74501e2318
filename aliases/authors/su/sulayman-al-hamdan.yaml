id: sulayman-al-hamdan
name:
  ar: سليمان الحمدان
  en: Sulayman al-Hamdan
died: 1397
prominence: 1
ids:
  shamela: 2980
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled

id: al-samnaqi
name:
  ar: السمناقي
  en: al-Samnaqi
died: 746
prominence: 1
school: hanafi
ids:
  shamela: 3124
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled

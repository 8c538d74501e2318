id: husayn-ibn-ghannam
name:
  ar: حسين بن غنام
  en: Husayn ibn Ghannam
died: 1225
prominence: 2
aliases:
  known-as:
    - ابن غنام
  full:
    - حسين بن أبي بكر بن غنام
  nisba:
    - الأحسائي
    - النجدي
    - المالكي
ids:
  shamela: 2030
  openiti: 1225IbnGhannamMalikiNajdi
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled

id: husayn-ibn-ghannam
name:
  ar: حسين بن غنام
  en: Husayn ibn Ghannam
died: 1225
prominence: 2
school: maliki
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
  - work: kahhala
    at: 3/317
    for:
      - name
      - died
    says:
      school: hanbali
  - work: hadiyya
    at: 1/328
    for:
      - name
      - died
    says:
      school: hanbali
  - work: zirikli
    at: حسين بن غنام
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled

id: husayn-ibn-abd-allah-al-antaki
name:
  ar: حسين بن عبد الله الأنطاكي
  en: Husayn ibn Abd Allah al-Antaki
died: 1130
prominence: 1
fields:
  - logician
aliases:
  full:
    - حسين بن عبد الله
  nisba:
    - الأنطاكي
sources:
  - work: kahhala
    at: 4/19
    for:
      - name
      - died
  - work: hadiyya
    at: 1/325
    for:
      - name
      - died
review:
  status: model-labelled

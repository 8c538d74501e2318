id: husayn-ibn-muhammad-al-haddadi
name:
  ar: حسين بن محمد الحدادي
  en: Husayn ibn Muhammad al-Haddadi
died: after 1207
prominence: 1
regions:
  - anatolia
aliases:
  full:
    - حسين بن محمد
  nisba:
    - الحدادي
    - الرومي
sources:
  - work: kahhala
    at: 4/47
    for:
      - name
    says:
      died: alive in 1207
  - work: hadiyya
    at: 1/328
    for:
      - name
review:
  status: model-labelled

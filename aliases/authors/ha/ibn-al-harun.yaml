id: ibn-al-harun
name:
  ar: ابن الحرون
  en: Ibn al-Harun
died: 4th century
prominence: 1
fields:
  - litterateur
regions:
  - iraq
aliases:
  full:
    - محمد بن أحمد بن الحسين بن الأصبغ
  nisba:
    - البغدادي
sources:
  - work: kahhala
    at: 8/252
    for:
      - name
    says:
      died: 390
  - work: hadiyya
    at: 2/57
    for:
      - name
    says:
      died: 390
review:
  status: model-labelled

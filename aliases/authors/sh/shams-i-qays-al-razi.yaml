id: shams-i-qays-al-razi
name:
  ar: شمس قيس الرازي
  en: Shams-i Qays al-Razi
died: 7th century
prominence: 2
fields:
  - philologist
  - rhetorician
regions:
  - iran
aliases:
  full:
    - محمد بن قيس
  laqab:
    - شمس الدين
ids:
  tdv: sems-i-kays
sources:
  - work: tdv
    at: sems-i-kays
    for:
      - name
    says:
      died: 633
review:
  status: model-labelled

id: bakkar-ibn-ahmad-al-muqri
name:
  ar: بكار بن أحمد المقرئ
  en: Bakkar ibn Ahmad al-Muqri
died: 353 or 352
prominence: 1
fields:
  - reciter
regions:
  - iraq
aliases:
  full:
    - بكار بن أحمد بن بكار
  kunya:
    - أبو عيسى
  nisba:
    - البغدادي
sources:
  - work: kahhala
    at: 3/54
    for:
      - name
    says:
      died: 352
  - work: hadiyya
    at: 1/233
    for:
      - name
    says:
      died: 352
review:
  status: model-labelled

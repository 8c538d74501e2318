id: zayn-al-attar
name:
  ar: زين العطار
  en: Zayn al-Attar
died: 806
prominence: 2
regions:
  - iran
aliases:
  full:
    - علي بن الحسين
  nisba:
    - الأنصاري
ids:
  viaf: "173251113"
sources:
  - work: hadiyya
    at: 1/724
    for:
      - name
review:
  status: model-labelled

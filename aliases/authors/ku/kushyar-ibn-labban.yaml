id: kushyar-ibn-labban
name:
  ar: كوشيار بن لبان
  en: Kushyar ibn Labban
died: 5th century
prominence: 2
regions:
  - iran
aliases:
  nisba:
    - الجيلي
ids:
  viaf: "293113154"
  tdv: kusyar-b-lebban
sources:
  - work: kahhala
    at: 8/148
    for:
      - name
    says:
      died: alive in 459
  - work: hadiyya
    at: 1/838
    for:
      - name
  - work: tdv
    at: kusyar-b-lebban
    for:
      - name
review:
  status: model-labelled

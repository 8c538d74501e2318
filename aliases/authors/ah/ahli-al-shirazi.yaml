id: ahli-al-shirazi
name:
  ar: أهلي الشيرازي
  en: Ahli al-Shirazi
died: 942
prominence: 2
regions:
  - iran
ids:
  viaf: "36817419"
  tdv: ehli-i-sirazi
sources:
  - work: tdv
    for:
      - died
review:
  status: model-labelled

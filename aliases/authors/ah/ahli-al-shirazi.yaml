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
  - work: hadiyya
    at: 2/236
    for:
      - name
      - died
  - work: tdv
    at: ehli-i-sirazi
    for:
      - name
      - died
review:
  status: model-labelled

id: shams-al-din-al-sumatrani
name:
  ar: شمس الدين السومطراني
  en: Shams al-Din al-Sumatrani
died: 1039
prominence: 2
regions:
  - southeast-asia
ids:
  tdv: semseddin-i-sumatrani
sources:
  - work: tdv
    at: semseddin-i-sumatrani
    for:
      - died
review:
  status: model-labelled

id: urfi-al-shirazi
name:
  ar: عرفي الشيرازي
  en: Urfi al-Shirazi
died: 999
prominence: 2
regions:
  - south-asia
ids:
  viaf: "50413291"
  tdv: orfi-i-sirazi
sources:
  - work: tdv
    for:
      - died
review:
  status: model-labelled

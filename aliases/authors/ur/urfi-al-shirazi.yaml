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
  - work: hadiyya
    at: 2/259
    for:
      - name
      - died
  - work: hadiyya
    at: 2/413
    for:
      - name
      - died
  - work: tdv
    at: orfi-i-sirazi
    for:
      - name
      - died
review:
  status: model-labelled

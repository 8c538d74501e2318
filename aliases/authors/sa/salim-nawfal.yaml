id: salim-nawfal
name:
  ar: سليم نوفل
  en: Salim Nawfal
born: 1243
died: 1320
prominence: 1
tradition: christian
fields:
  - litterateur
regions:
  - syria
  - europe
aliases:
  full:
    - سليم بن عبد الله بن جرجس بن نوفل بن جرجس
sources:
  - work: kahhala
    at: 4/248
    for:
      - name
      - born
      - died
review:
  status: model-labelled

id: nasim-nawfal
name:
  ar: نسيم نوفل
  en: Nasim Nawfal
born: 1262
died: 1321
prominence: 1
fields:
  - litterateur
regions:
  - syria
  - egypt
aliases:
  full:
    - نسيم بن عبد الله بن ميخائيل
sources:
  - work: kahhala
    at: 13/86
    for:
      - name
      - born
      - died
review:
  status: model-labelled

id: badr-i-chach
name:
  ar: بدر چاچ
  en: Badr-i Chach
  translit: Badr-i Chāch
died: 8th century
prominence: 2
fields:
  - poet
regions:
  - south-asia
sources:
  - work: fihrist
    at: person_21923062
    for:
      - name
review:
  status: model-labelled

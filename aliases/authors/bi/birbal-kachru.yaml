id: birbal-kachru
name:
  ar: بيربل كاچرو
  en: Birbal Kachru
  translit: Bīrbal Kāchrū
died: after 1250
prominence: 1
fields:
  - historian
regions:
  - south-asia
sources:
  - work: fihrist
    at: person_f3345
    for:
      - name
review:
  status: model-labelled

id: muhammad-akram-ghanimat
name:
  ar: محمد أكرم غنيمت
  en: Muhammad Akram Ghanimat
  translit: Muḥammad Akram Ghanīmat
died: about 1107
prominence: 2
fields:
  - poet
regions:
  - south-asia
sources:
  - work: fihrist
    at: person_242128896
    for:
      - name
review:
  status: model-labelled

id: muhammad-bakhsh-ashub
name:
  ar: محمد بخش آشوب
  en: Muhammad Bakhsh Ashub
  translit: Muḥammad Bakhsh Āshūb
died: 1199
prominence: 1
fields:
  - historian
  - poet
regions:
  - south-asia
sources:
  - work: fihrist
    at: person_f5798
    for:
      - name
review:
  status: model-labelled

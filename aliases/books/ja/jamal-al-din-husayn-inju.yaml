- id: farhang-i-jahangiri
  name:
    ar: فرهنك جهانكيري
    en: Farhang-i Jahangiri
  language: fa
  genres:
    - dictionaries
  prominence: 2
  sources:
    - work: idah
      at: 2/188
      for:
        - name
        - author
  review:
    status: model-labelled

- id: suz-va-gudaz
  name:
    ar: سوز وگداز
    en: Suz va Gudaz
    translit: Sūz va gudāz
  language: fa
  genres:
    - poetry
  prominence: 2
  sources:
    - work: fihrist
      at: work_4500
      for:
        - name
        - author
        - language
  review:
    status: model-labelled

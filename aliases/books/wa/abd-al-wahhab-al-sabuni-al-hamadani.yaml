- id: nawa-yi-khurus
  name:
    ar: نواي خروس
    en: Nawa-yi Khurus
  language: fa
  genres:
    - poetry
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/641
      for:
        - name
        - author
        - language
    - work: kashf
      at: 2/1981
      for:
        - name
        - author
        - language
  review:
    status: model-labelled

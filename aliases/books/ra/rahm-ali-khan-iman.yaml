- id: muntakhab-al-lataif
  name:
    ar: منتخب اللطائف
    en: Muntakhab al-Lata'if
    translit: Muntakhab al-laṭāʼif
  language: fa
  genres:
    - biography
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/366
      for:
        - name
        - author
        - language
  review:
    status: model-labelled

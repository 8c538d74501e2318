- id: jamshah-va-alamshah
  name:
    ar: جمشاه وعلمشاه
    en: Jamshah va Alamshah
    translit: Jamshāh va ʻAlamshāh
  language: ota
  genres:
    - poetry
  prominence: 2
  sources:
    - work: kashf
      at: 1/594
      for:
        - name
        - author
        - language
    - work: hadiyya
      at: 1/370
      for:
        - name
        - author
        - language
  review:
    status: model-labelled

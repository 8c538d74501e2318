- id: nisab-al-ihtisab
  name:
    ar: نصاب الاحتساب
    en: Nisab al-Ihtisab
  genres:
    - governance
  prominence: 2
  editions:
    - shamela: 9679
  sources:
    - work: kashf
      at: 2/1953
      for:
        - name
        - author
    - work: zirikli
      at: السنامي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ikhtisar-al-kulliyyat-min-kitab-al-qanun
  name:
    ar: اختصار الكليات من كتاب القانون
    en: Ikhtisar al-Kulliyyat min Kitab al-Qanun
  genres:
    - medicine
  prominence: 1
  relations:
    abridgement-of:
      - al-qanun-fi-al-tibb
  sources:
    - work: kahhala
      at: 5/251
      for:
        - name
        - author
    - work: hadiyya
      at: 1/579
      for:
        - author
      says:
        name: اختصار الكليات من القانون لابن سينا
  review:
    status: model-labelled

- id: gharib-al-musannaf-al-qasim-ibn-man
  name:
    ar: غريب المصنف للقاسم بن معن
    en: Gharib al-Musannaf li-l-Qasim ibn Ma'n
  genres:
    - dictionaries
  prominence: 1
  sources:
    - work: kahhala
      at: 8/126
      for:
        - name
        - author
    - work: hadiyya
      at: 1/825
      for:
        - name
        - author
  review:
    status: model-labelled

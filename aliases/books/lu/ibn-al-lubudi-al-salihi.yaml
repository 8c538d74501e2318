- id: ilam-al-alam-bi-man-waliya-qada-al-sham
  name:
    ar: إعلام الأعلام بمن ولي قضاء الشام
    en: I'lam al-A'lam bi-Man Waliya Qada al-Sham
  genres:
    - biography
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/143
      for:
        - author
    - work: idah
      at: 1/101
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ilam-fiman-dakhala-al-madina-min-al-alam
  name:
    ar: الإعلام فيمن دخل المدينة من الأعلام
    en: al-I'lam fiman Dakhala al-Madina min al-A'lam
  genres:
    - biography
  prominence: 1
  sources:
    - work: kahhala
      at: 6/108
      for:
        - name
        - author
  review:
    status: model-labelled

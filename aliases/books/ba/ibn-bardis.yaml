- id: al-ilam-fi-wafayat-al-alam
  name:
    ar: الإعلام في وفيات الأعلام
    en: al-I'lam fi Wafayat al-A'lam
    translit: al-Iʻlām fī wafayāt al-aʻlām
  genres:
    - biography
  prominence: 2
  sources:
    - work: tdv
      at: ibn-berdis
      for:
        - name
        - author
    - work: fihrist
      at: work_7630
      for:
        - name
        - author
  review:
    status: model-labelled

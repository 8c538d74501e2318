- id: al-mahmudiyya-fi-al-amal-bi-l-dasturiyya
  name:
    ar: المحمودية في العمل بالدستورية
    en: al-Mahmudiyya fi al-Amal bi-l-Dasturiyya
  genres:
    - exact-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 12/158
      for:
        - name
        - author
    - work: hadiyya
      at: 2/417
      for:
        - name
        - author
    - work: idah
      at: 2/445
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-muntaqayat-al-saniyya
  name:
    ar: المنتقيات السنية للإعلام بهلاك من تقول وكذب على خير البرية
    en: al-Muntaqayat al-Saniyya li-l-I'lam bi-Halak Man Taqawwala wa-Kadhaba ala Khayr al-Bariyya
  genres:
    - hadith-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 5/84
      for:
        - name
        - author
    - work: hadiyya
      at: 1/501
      for:
        - author
    - work: idah
      at: 2/569
      for:
        - name
        - author
  review:
    status: model-labelled

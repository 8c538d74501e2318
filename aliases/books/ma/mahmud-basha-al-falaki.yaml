- id: al-maqayis-wa-al-makayil-al-amaliyya
  name:
    ar: المقاييس والمكاييل العملية بالديار المصرية
    en: al-Maqayis wa-l-Makayil al-Amaliyya bi-l-Diyar al-Misriyya
    translit: al-Maqāyīs wa-al-makāyīl al-ʻamalīyah bi-al-diyār al-Miṣrīyah
  genres:
    - exact-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/420
      for:
        - name
        - author
    - work: idah
      at: 2/539
      for:
        - name
        - author
  review:
    status: model-labelled

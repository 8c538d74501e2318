- id: ghunyat-al-muaddibin
  name:
    ar: غنية المؤدبين في الطرق الحديثة للتربية والتعليم
    en: Ghunyat al-Mu'addibin fi al-Turuq al-Haditha li-l-Tarbiya wa-l-Ta'lim
    translit: Ghunyat al-muʼaddibīn fī al-ṭuruq al-ḥadīthah lil-tarbiyah wa-al-taʻlīm
  genres:
    - general
  prominence: 1
  sources:
    - work: kahhala
      at: 5/246
      for:
        - name
        - author
  review:
    status: model-labelled

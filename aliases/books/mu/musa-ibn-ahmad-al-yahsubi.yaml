- id: kitab-al-shurut-musa-ibn-ahmad-al-yahsubi
  name:
    ar: كتاب الشروط لموسى بن أحمد اليحصبي
    en: Kitab al-Shurut li-Musa ibn Ahmad al-Yahsubi
  genres:
    - maliki-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 13/34
      for:
        - name
        - author
    - work: hadiyya
      at: 2/478
      for:
        - name
        - author
    - work: idah
      at: 2/306
      for:
        - name
        - author
  review:
    status: model-labelled

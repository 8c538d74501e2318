- id: kitab-al-najat-al-nasir-ahmad-ibn-yahya
  name:
    ar: كتاب النجاة للناصر أحمد بن يحيى
    en: Kitab al-Najat li-l-Nasir Ahmad ibn Yahya
  genres:
    - creed
  prominence: 1
  ids:
    openiti: 0325AhmadIbnHadiIlaHaqq.Najat
  sources:
    - work: openiti
      at: 0325AhmadIbnHadiIlaHaqq.Najat
      for:
        - name
        - author
  review:
    status: model-labelled

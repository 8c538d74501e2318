- id: mirat-al-alam-wa-mishkat-al-ahlam
  name:
    ar: مرآة الأعلام ومشكاة الأحلام
    en: Mir'at al-A'lam wa-Mishkat al-Ahlam
    translit: Mirʼāt al-aʻlām wa-mishkāt al-aḥlām
  language: ota
  genres:
    - sufism
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/486
      for:
        - name
        - author
        - language
    - work: idah
      at: 2/457
      for:
        - name
        - author
        - language
  review:
    status: model-labelled

- id: isad-al-rafiq-wa-bughyat-al-sadiq
  name:
    ar: إسعاد الرفيق وبغية الصديق
    en: Is'ad al-Rafiq wa-Bughyat al-Sadiq
    translit: Isʻād al-rafīq wa-bughyat al-ṣadīq
  genres:
    - piety
    - shafii-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/377
      for:
        - name
        - author
    - work: idah
      at: 1/77
      for:
        - name
        - author
    - work: kahhala
      at: 10/16
      for:
        - name
        - author
  review:
    status: model-labelled

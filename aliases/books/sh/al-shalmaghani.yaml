- id: fadl-al-nutq
  name:
    ar: فضل النطق على الصمت
    en: Fadl al-Nutq ala al-Samt
    translit: Faḍl al-nuṭq ʻalá al-ṣamt
  genres:
    - general
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/33
      for:
        - name
        - author
    - work: idah
      at: 2/199
      for:
        - name
        - author
    - work: kahhala
      at: 11/16
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kitab-al-taklif-al-shalmaghani
  name:
    ar: كتاب التكليف للشلمغاني
    en: Kitab al-Taklif li-l-Shalmaghani
  genres:
    - fiqh
  prominence: 2
  sources:
    - work: kahhala
      at: 11/16
      for:
        - name
        - author
    - work: hadiyya
      at: 2/33
      for:
        - name
        - author
    - work: idah
      at: 2/283
      for:
        - name
        - author
  review:
    status: model-labelled

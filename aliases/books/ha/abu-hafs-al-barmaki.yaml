- id: hukm-al-walidayn
  name:
    ar: حكم الوالدين في مال ولدهما
    en: Hukm al-Walidayn fi Mal Waladihima
    translit: Ḥukm al-wālidayn fī māl waladihimā
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: kashf
      at: 2/1413
      for:
        - name
        - author
    - work: hadiyya
      at: 1/781
      for:
        - name
        - author
    - work: idah
      at: 2/290
      for:
        - name
        - author
    - work: kahhala
      at: 7/272
      for:
        - name
        - author
  review:
    status: model-labelled

- id: manafi-al-hayawan
  name:
    ar: منافع الحيوان
    en: Manafi al-Hayawan
    translit: Manāfiʻ al-ḥayawān
  genres:
    - medicine
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/806
      for:
        - name
        - author
    - work: idah
      at: 2/559
      for:
        - name
        - author
    - work: kahhala
      at: 8/23
      for:
        - name
        - author
  review:
    status: model-labelled

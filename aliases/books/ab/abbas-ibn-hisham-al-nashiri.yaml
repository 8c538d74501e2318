- id: jami-al-halal-wa-l-haram-abbas-ibn-hisham-al-nashiri
  name:
    ar: جامع الحلال والحرام لعباس بن هشام الناشري
    en: Jami al-Halal wa-l-Haram li-Abbas ibn Hisham al-Nashiri
  genres:
    - jafari-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 5/65
      for:
        - name
        - author
    - work: hadiyya
      at: 1/436
      for:
        - name
        - author
    - work: idah
      at: 1/353
      for:
        - name
        - author
  review:
    status: model-labelled

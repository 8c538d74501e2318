- id: unwan-al-majd
  name:
    ar: عنوان المجد في تاريخ نجد
    en: Unwan al-Majd fi Tarikh Najd
    translit: ʻUnwān al-majd fī tārīkh Najd
  genres:
    - history
  prominence: 3
  aliases:
    short-title:
      - عنوان المجد
    popular-name:
      - تاريخ ابن بشر
    english-gloss:
      - The Title of Glory in the History of Najd
  sources:
    - work: kahhala
      at: 6/259
      for:
        - name
        - author
  review:
    status: model-labelled

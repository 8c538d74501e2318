- id: diwan-antara
  name:
    ar: ديوان عنترة بن شداد
    en: Diwan Antara ibn Shaddad
    translit: Dīwān ʻAntarah ibn Shaddād
  genres:
    - poetry
  prominence: 3
  aliases:
    short-title:
      - ديوان عنترة
    english-title:
      - War Songs
  sources:
    - work: hadiyya
      at: 1/804
      for:
        - author
  review:
    status: model-labelled

- id: diwan-zakariyya-zadah-yahya-afandi
  name:
    ar: ديوان زكريا زاده يحيى أفندي
    en: Diwan Zakariyya Zadah Yahya Afandi
    translit: Dīwān Zakarīyā Zādah Yaḥyá Afandī
  language: ota
  genres:
    - poetry
  prominence: 2
  sources:
    - work: tdv
      at: yahya-efendi-zekeriyyazade
      for:
        - name
        - author
  review:
    status: model-labelled

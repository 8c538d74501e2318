- id: diwan-majd-al-islam
  name:
    ar: ديوان مجد الإسلام
    en: Diwan Majd al-Islam
    translit: Dīwān Majd al-Islām
  genres:
    - poetry
  prominence: 1
  aliases:
    popular-name:
      - الإلياذة الإسلامية
  ids:
    openiti: 1364AhmadMuharram.DiwanMajdIslam
  sources:
    - work: kahhala
      at: 2/57
      for:
        - name
        - author
    - work: openiti
      at: 1364AhmadMuharram.DiwanMajdIslam
      for:
        - name
        - author
  review:
    status: model-labelled

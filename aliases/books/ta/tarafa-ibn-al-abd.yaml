- id: diwan-tarafa
  name:
    ar: ديوان طرفة بن العبد
    en: Diwan Tarafa ibn al-Abd
    translit: Dīwān Ṭarafah ibn al-ʻAbd
  genres:
    - poetry
  prominence: 3
  aliases:
    short-title:
      - ديوان طرفة
  editions:
    - shamela: 36422
      editor: مهدي محمد ناصر الدين
      publisher: دار الكتب العلمية
      year: 1423/2002
      volumes: 1
  sources:
    - work: hadiyya
      at: 1/802
      for:
        - author
  review:
    status: model-labelled

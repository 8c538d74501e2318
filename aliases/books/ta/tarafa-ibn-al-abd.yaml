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
  review:
    status: model-labelled

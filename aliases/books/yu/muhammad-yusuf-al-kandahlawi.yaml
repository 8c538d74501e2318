- id: hayat-al-sahaba
  name:
    ar: حياة الصحابة
    en: Hayat al-Sahaba
    translit: Ḥayāt al-Ṣaḥābah
  genres:
    - biography
    - sira
  prominence: 4
  aliases:
    english-title:
      - The Lives of the Sahabah
    english-gloss:
      - The Lives of the Companions
  translations:
    - language: fr
      title: La Vie des Compagnons
    - language: id
      title: Kehidupan Para Sahabat
    - language: tr
      title: Hayâtü's-Sahâbe
  editions:
    - shamela: 8528
      editor: بشار عواد معروف
      publisher: مؤسسة الرسالة
      place: بيروت
      year: 1420/1999
      volumes: 5
  review:
    status: model-labelled

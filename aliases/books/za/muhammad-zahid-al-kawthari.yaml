- id: maqalat-al-kawthari
  name:
    ar: مقالات الكوثري
    en: Maqalat al-Kawthari
    translit: Maqālāt al-Kawtharī
  genres:
    - compendia
  prominence: 3
  review:
    status: model-labelled

- id: tanib-al-khatib
  name:
    ar: تأنيب الخطيب على ما ساقه في ترجمة أبي حنيفة من الأكاذيب
    en: Ta'nib al-Khatib
  genres:
    - biography
  prominence: 2
  aliases:
    short-title:
      - تأنيب الخطيب
  review:
    status: model-labelled

- id: al-isharat-ila-marifat-al-ziyarat
  name:
    ar: الإشارات إلى معرفة الزيارات
    en: al-Isharat ila Ma'rifat al-Ziyarat
  genres:
    - geography
  prominence: 2
  aliases:
    english-title:
      - A Lonely Wayfarer's Guide to Pilgrimage
  translations:
    - language: fr
      title: Guide des lieux de pèlerinage
  editions:
    - shamela: 10797
      publisher: مكتبة الثقافة الدينية
  review:
    status: model-labelled

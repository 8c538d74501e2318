- id: tarikh-al-adab-al-arabi-li-brukilman
  name:
    ar: تاريخ الأدب العربي لبروكلمان
    en: Tarikh al-Adab al-Arabi li-Brukilman
    translit: Tārīkh al-adab al-ʻArabī li-Brūkilmān
  language: de
  genres:
    - bibliography
  prominence: 3
  aliases:
    english-title:
      - History of the Arabic Written Tradition
  translations:
    - language: de
      title: Geschichte der arabischen Litteratur
  review:
    status: model-labelled

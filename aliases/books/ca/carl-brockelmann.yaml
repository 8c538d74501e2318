- id: tarikh-al-adab-al-arabi-li-brukilman
  name:
    ar: تاريخ الأدب العربي
    en: Tarikh al-Adab al-Arabi
    translit: Tārīkh al-adab al-ʻArabī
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

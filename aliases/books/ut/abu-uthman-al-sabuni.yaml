- id: aqidat-al-salaf-al-sabuni
  name:
    ar: عقيدة السلف وأصحاب الحديث
    en: Aqidat al-Salaf wa-Ashab al-Hadith
    translit: ʻAqīdat al-salaf wa-aṣḥāb al-ḥadīth
  genres:
    - creed
  prominence: 3
  aliases:
    popular-name:
      - عقيدة السلف أصحاب الحديث
    english-title:
      - The Creed of the Pious Predecessors and the People of Hadeeth
  review:
    status: model-labelled

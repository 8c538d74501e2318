- id: al-athar-al-sayyia-li-al-wad-fi-al-hadith
  name:
    ar: الآثار السيئة للوضع في الحديث
    en: al-Athar al-Sayyi'a li-l-Wad fi al-Hadith
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 8710
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1423/2003
      volumes: 1
  review:
    status: model-labelled

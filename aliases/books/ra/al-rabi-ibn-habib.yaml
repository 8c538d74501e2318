- id: musnad-al-rabi-ibn-habib
  name:
    ar: مسند الربيع بن حبيب
    en: Musnad al-Rabi ibn Habib
    translit: Musnad al-Rabīʻ ibn Ḥabīb
  genres:
    - hadith-collections
    - ibadi-fiqh
  prominence: 3
  primary_hadith: true
  aliases:
    short-title:
      - مسند الربيع
  note: The main Ibadi hadith collection, read in al-Warjalani's arrangement.
  review:
    status: model-labelled

- id: maqasid-al-sharia-al-islamiyya-wa-makarimuha
  name:
    ar: مقاصد الشريعة الإسلامية ومكارمها
    en: Maqasid al-Shari'a al-Islamiyya wa-Makarimuha
  genres:
    - usul-al-fiqh
  prominence: 2
  review:
    status: model-labelled

- id: al-naqd-al-dhati
  name:
    ar: النقد الذاتي
    en: al-Naqd al-Dhati
  genres:
    - general
  prominence: 2
  review:
    status: model-labelled

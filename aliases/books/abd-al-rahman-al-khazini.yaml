- id: mizan-al-hikma-li-al-khazini
  name:
    ar: ميزان الحكمة للخازني
    en: Mizan al-Hikma li-l-Khazini
  genres:
    - exact-sciences
  prominence: 2
  aliases:
    english-title:
      - Book of the Balance of Wisdom
  review:
    status: model-labelled

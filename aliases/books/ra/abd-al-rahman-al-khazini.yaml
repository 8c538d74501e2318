- id: mizan-al-hikma-li-al-khazini
  name:
    ar: ميزان الحكمة
    en: Mizan al-Hikma
  genres:
    - exact-sciences
  prominence: 2
  aliases:
    english-title:
      - Book of the Balance of Wisdom
  review:
    status: model-labelled

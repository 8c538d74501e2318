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
  sources:
    - work: kahhala
      at: 5/196
      for:
        - name
        - author
  review:
    status: model-labelled

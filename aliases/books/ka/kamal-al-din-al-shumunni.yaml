- id: nazm-nukhbat-al-fikar-li-al-shumunni
  name:
    ar: نظم نخبة الفكر للشمني
    en: Nazm Nukhbat al-Fikar li-l-Shumunni
  genres:
    - hadith-sciences
  prominence: 2
  relations:
    versification-of:
      - nukhbat-al-fikar
  sources:
    - work: kahhala
      at: 9/219
      for:
        - name
        - author
    - work: hadiyya
      at: 2/183
      for:
        - author
      says:
        name: نظم النخبة لابن حجر
  review:
    status: model-labelled

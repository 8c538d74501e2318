- id: al-anwar-al-bahiyya-fi-hall-alfaz-al-ajurrumiyya
  name:
    ar: الأنوار البهية في حل ألفاظ الآجرومية
    en: al-Anwar al-Bahiyya fi Hall Alfaz al-Ajurrumiyya
  genres:
    - grammar
  prominence: 1
  relations:
    commentary-on:
      - al-ajurrumiyya
  sources:
    - work: kahhala
      at: 8/306
      for:
        - name
        - author
    - work: hadiyya
      at: 2/266
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-taysir-li-hall-alfaz-al-jami-al-saghir
  name:
    ar: التيسير لحل ألفاظ الجامع الصغير
    en: al-Taysir li-Hall Alfaz al-Jami al-Saghir
  genres:
    - hadith-commentary
  prominence: 1
  relations:
    commentary-on:
      - al-jami-al-saghir-al-suyuti
  sources:
    - work: kahhala
      at: 8/18
      for:
        - name
        - author
    - work: hadiyya
      at: 1/811
      for:
        - name
        - author
    - work: idah
      at: 1/343
      for:
        - name
        - author
  review:
    status: model-labelled

- id: durr-al-kalim-al-manzum
  name:
    ar: در الكلم المنظوم
    en: Durr al-Kalim al-Manzum
  genres:
    - grammar
  prominence: 1
  relations:
    commentary-on:
      - al-ajurrumiyya
  sources:
    - work: kahhala
      at: 1/221
      for:
        - name
        - author
    - work: hadiyya
      at: 1/179
      for:
        - name
        - author
    - work: idah
      at: 1/447
      for:
        - name
        - author
  review:
    status: model-labelled

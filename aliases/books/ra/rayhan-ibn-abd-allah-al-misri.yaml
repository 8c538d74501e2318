- id: al-luma-al-saniyya-fi-hall-alfaz-al-ajurrumiyya
  name:
    ar: اللمعة السنية في حل ألفاظ الآجرومية
    en: al-Lum'a al-Saniyya fi Hall Alfaz al-Ajurrumiyya
  genres:
    - grammar
  prominence: 1
  relations:
    commentary-on:
      - al-ajurrumiyya
  sources:
    - work: kahhala
      at: 4/176
      for:
        - name
        - author
    - work: hadiyya
      at: 1/371
      for:
        - name
        - author
    - work: idah
      at: 2/411
      for:
        - name
        - author
  review:
    status: model-labelled

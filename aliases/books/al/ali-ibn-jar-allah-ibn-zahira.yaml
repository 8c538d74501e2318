- id: rashf-al-sharabat-al-saniyya
  name:
    ar: رشف الشرابات السنية من مزج ألفاظ الآجرومية
    en: Rashf al-Sharabat al-Saniyya min Mazj Alfaz al-Ajurrumiyya
  genres:
    - grammar
  prominence: 1
  relations:
    commentary-on:
      - al-ajurrumiyya
  sources:
    - work: hadiyya
      at: 1/751
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hadiyyat-allah-al-saniyya-sharh-wird-al-khalwatiyya
  name:
    ar: هدية الله السنية شرح ورد الخلوتية
    en: Hadiyyat Allah al-Saniyya Sharh Wird al-Khalwatiyya
  genres:
    - sufism
  prominence: 1
  sources:
    - work: kahhala
      at: 5/214
      for:
        - name
        - author
    - work: hadiyya
      at: 1/565
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ikhtiyar-al-jalis-wa-l-sahib
  name:
    ar: اختيار الجليس والصاحب
    en: Ikhtiyar al-Jalis wa-l-Sahib
  genres:
    - piety
  prominence: 1
  sources:
    - work: kahhala
      at: 8/92
      for:
        - name
        - author
    - work: hadiyya
      at: 1/827
      for:
        - name
        - author
  review:
    status: model-labelled

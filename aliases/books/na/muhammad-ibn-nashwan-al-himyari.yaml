- id: diya-al-hulum-fi-mukhtasar-shams-al-ulum
  name:
    ar: ضياء الحلوم في مختصر شمس العلوم
    en: Diya al-Hulum fi Mukhtasar Shams al-Ulum
  genres:
    - dictionaries
  prominence: 1
  relations:
    abridgement-of:
      - shams-al-ulum
  sources:
    - work: kahhala
      at: 12/76
      for:
        - name
        - author
    - work: hadiyya
      at: 2/109
      for:
        - name
        - author
  review:
    status: model-labelled

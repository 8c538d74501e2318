- id: bulugh-al-murad-fi-madh-al-sultan-murad
  name:
    ar: بلوغ المراد في مدح السلطان مراد
    en: Bulugh al-Murad fi Madh al-Sultan Murad
  genres:
    - poetry
  prominence: 1
  sources:
    - work: kahhala
      at: 6/5
      for:
        - name
        - author
    - work: hadiyya
      at: 1/612
      for:
        - name
        - author
  review:
    status: model-labelled

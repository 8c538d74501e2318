- id: khatirat-jamal-al-din-al-afghani
  name:
    ar: خاطرات جمال الدين الأفغاني
    en: Khatirat Jamal al-Din al-Afghani
  genres:
    - biography
  prominence: 2
  sources:
    - work: kahhala
      at: 9/192
      for:
        - name
        - author
  review:
    status: model-labelled

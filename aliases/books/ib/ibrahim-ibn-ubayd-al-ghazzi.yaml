- id: al-idah-al-faid
  name:
    ar: الإيضاح الفائض على ما برز وغمض في الفرائض
    en: al-Idah al-Fa'id ala Ma Baraza wa-Ghamuda fi al-Fara'id
  genres:
    - inheritance
  prominence: 1
  sources:
    - work: kahhala
      at: 1/57
      for:
        - name
        - author
    - work: hadiyya
      at: 1/30
      for:
        - name
        - author
  review:
    status: model-labelled

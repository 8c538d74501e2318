- id: al-tadhkira-fi-ahkam-al-jawahir-wa-al-arad
  name:
    ar: التذكرة في أحكام الجواهر والأعراض
    en: al-Tadhkira fi Ahkam al-Jawahir wa-l-A'rad
  genres:
    - creed
  prominence: 2
  review:
    status: model-labelled

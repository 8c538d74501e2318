- id: al-tiraz-al-mudhhab-fi-ahkam-al-madhhab
  name:
    ar: الطراز المذهب في أحكام المذهب
    en: al-Tiraz al-Mudhhab fi Ahkam al-Madhhab
  genres:
    - shafii-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 2/214
      for:
        - name
        - author
    - work: hadiyya
      at: 1/131
      for:
        - name
        - author
  review:
    status: model-labelled

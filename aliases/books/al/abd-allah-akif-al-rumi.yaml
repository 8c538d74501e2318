- id: zubdat-al-salat
  name:
    ar: زبدة الصلاة
    en: Zubdat al-Salat
  genres:
    - hanafi-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 6/66
      for:
        - name
        - author
    - work: hadiyya
      at: 1/489
      for:
        - name
        - author
  review:
    status: model-labelled

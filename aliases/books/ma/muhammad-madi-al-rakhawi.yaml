- id: al-fath-al-dani
  name:
    ar: الفتح الداني
    en: al-Fath al-Dani
  genres:
    - rhetoric
  prominence: 1
  sources:
    - work: kahhala
      at: 11/168
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kunuz-al-birr-fi-ahkam-zakat-al-fitr
  name:
    ar: كنوز البر في أحكام زكاة الفطر
    en: Kunuz al-Birr fi Ahkam Zakat al-Fitr
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: kahhala
      at: 11/168
      for:
        - name
        - author
  review:
    status: model-labelled

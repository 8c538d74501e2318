- id: mirqat-al-lughat
  name:
    ar: مرقاة اللغات
    en: Mirqat al-Lughat
  genres:
    - dictionaries
  prominence: 1
  sources:
    - work: kahhala
      at: 6/166
      for:
        - name
        - author
    - work: hadiyya
      at: 1/475
      for:
        - name
        - author
  review:
    status: model-labelled

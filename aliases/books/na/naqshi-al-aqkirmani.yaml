- id: diwan-al-aqkirmani
  name:
    ar: ديوان الآقكرماني
    en: Diwan al-Aqkirmani
    translit: Dīwān al-Āqkirmānī
  language: ota
  genres:
    - poetry
  prominence: 2
  sources:
    - work: tdv
      at: naksi-i-akkirmani
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ayn-al-hayat-li-al-aqkirmani
  name:
    ar: عين الحياة للآقكرماني
    en: Ayn al-Hayat li-l-Aqkirmani
    translit: ʻAyn al-ḥayāh lil-Āqkirmānī
  language: ota
  genres:
    - sufism
    - poetry
  prominence: 2
  sources:
    - work: tdv
      at: naksi-i-akkirmani
      for:
        - name
        - author
  review:
    status: model-labelled

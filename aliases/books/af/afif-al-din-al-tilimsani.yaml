- id: sharh-manazil-al-sairin-li-al-tilimsani
  name:
    ar: شرح منازل السائرين للتلمساني
    en: Sharh Manazil al-Sa'irin li-l-Tilimsani
  genres:
    - sufism
  prominence: 2
  relations:
    commentary-on:
      - manazil-al-sairin
  sources:
    - work: hadiyya
      at: 1/400
      for:
        - name
        - author
    - work: kahhala
      at: 4/270
      for:
        - author
  review:
    status: model-labelled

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
  review:
    status: model-labelled

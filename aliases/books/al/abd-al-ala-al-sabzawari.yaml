- id: muhadhdhab-al-ahkam
  name:
    ar: مهذب الأحكام
    en: Muhadhdhab al-Ahkam
  genres:
    - jafari-fiqh
  prominence: 2
  relations:
    commentary-on:
      - al-urwa-al-wuthqa-al-yazdi
  review:
    status: model-labelled

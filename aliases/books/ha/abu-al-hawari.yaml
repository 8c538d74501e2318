- id: jami-abi-al-hawari
  name:
    ar: جامع أبي الحواري
    en: Jami Abi al-Hawari
  genres:
    - ibadi-fiqh
  prominence: 2
  review:
    status: model-labelled

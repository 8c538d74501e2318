- id: zubdat-al-haqaiq-ayn-al-qudat
  name:
    ar: زبدة الحقائق
    en: Zubdat al-Haqa'iq
  genres:
    - sufism
    - philosophy
  prominence: 2
  aliases:
    english-title:
      - The Essence of Reality
  review:
    status: model-labelled

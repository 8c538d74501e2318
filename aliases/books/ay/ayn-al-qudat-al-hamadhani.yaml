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

- id: al-tamhidat-ayn-al-qudat-al-hamadhani
  name:
    ar: التمهيدات
    en: al-Tamhidat
  language: fa
  genres:
    - sufism
  prominence: 2
  review:
    status: model-labelled

- id: shakwa-al-gharib
  name:
    ar: شكوى الغريب
    en: Shakwa al-Gharib
  genres:
    - sufism
  prominence: 2
  aliases:
    english-title:
      - A Sufi Martyr
  review:
    status: model-labelled

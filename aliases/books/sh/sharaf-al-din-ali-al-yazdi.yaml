- id: zafarnama-sharaf-al-din-ali-al-yazdi
  name:
    ar: ظفرنامه
    en: Zafarnama
  language: fa
  genres:
    - history
  prominence: 2
  review:
    status: model-labelled

- id: durus-al-shaykh-abd-al-rahman-al-sudays
  name:
    ar: دروس الشيخ عبد الرحمن السديس
    en: Durus al-Shaykh Abd al-Rahman al-Sudays
  genres:
    - compendia
  prominence: 1
  editions:
    - shamela: 7738
  review:
    status: model-labelled

- id: khutab-wa-durus-al-shaykh-abd-al-rahim-al-tahhan
  name:
    ar: خطب ودروس الشيخ عبد الرحيم الطحان
    en: Khutab wa-Durus al-Shaykh Abd al-Rahim al-Tahhan
  genres:
    - compendia
  prominence: 1
  editions:
    - shamela: 21782
  review:
    status: model-labelled

- id: durus-abd-al-hayy-yusuf
  name:
    ar: دروس الشيخ عبد الحي يوسف
    en: Durus Abd al-Hayy Yusuf
  genres:
    - compendia
  prominence: 1
  editions:
    - shamela: 37422
  review:
    status: model-labelled

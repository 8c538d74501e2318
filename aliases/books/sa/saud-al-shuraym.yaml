- id: durus-al-shaykh-saud-al-shuraym
  name:
    ar: دروس الشيخ سعود الشريم
    en: Durus al-Shaykh Sa'ud al-Shuraym
  genres:
    - compendia
  prominence: 1
  editions:
    - shamela: 7741
  review:
    status: model-labelled

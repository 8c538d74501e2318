- id: durus-al-shaykh-said-ibn-misfir
  name:
    ar: دروس الشيخ سعيد بن مسفر
    en: Durus al-Shaykh Sa'id ibn Misfir
  genres:
    - compendia
  prominence: 1
  editions:
    - shamela: 7736
  review:
    status: model-labelled

- id: min-asbab-adhab-al-qabr
  name:
    ar: من أسباب عذاب القبر
    en: Min Asbab Adhab al-Qabr
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 7737
  review:
    status: model-labelled

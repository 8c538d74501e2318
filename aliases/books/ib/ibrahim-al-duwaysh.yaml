- id: durus-al-shaykh-ibrahim-al-duwaysh
  name:
    ar: دروس الشيخ إبراهيم الدويش
    en: Durus al-Shaykh Ibrahim al-Duwaysh
  genres:
    - compendia
  prominence: 1
  editions:
    - shamela: 7711
  review:
    status: model-labelled

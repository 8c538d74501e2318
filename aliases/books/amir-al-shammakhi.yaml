- id: al-idah-li-al-shammakhi
  name:
    ar: الإيضاح للشماخي
    en: al-Idah li-l-Shammakhi
    translit: al-Īḍāḥ lil-Shammākhī
  genres:
    - ibadi-fiqh
  prominence: 3
  ids:
    openiti: 0792AbuSakinCamirShammakhi.Idah
  review:
    status: model-labelled

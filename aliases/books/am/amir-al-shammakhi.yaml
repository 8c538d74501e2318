- id: al-idah-li-al-shammakhi
  name:
    ar: الإيضاح
    en: al-Idah
    translit: al-Īḍāḥ
  genres:
    - ibadi-fiqh
  prominence: 3
  aliases:
    popular-name:
      - الإيضاح للشماخي
  ids:
    openiti: 0792AbuSakinCamirShammakhi.Idah
  review:
    status: model-labelled

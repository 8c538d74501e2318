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

- id: matn-al-diyanat
  name:
    ar: متن الديانات
    en: Matn al-Diyanat
    translit: Matn al-Diyānāt
  genres:
    - creed
  prominence: 1
  ids:
    openiti: 0792AbuSakinCamirShammakhi.MatnDiyanat
  sources:
    - work: openiti
      at: 0792AbuSakinCamirShammakhi.MatnDiyanat
      for:
        - name
        - author
  review:
    status: model-labelled

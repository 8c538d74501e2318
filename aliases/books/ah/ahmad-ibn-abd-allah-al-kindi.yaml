- id: al-musannaf-li-al-kindi
  name:
    ar: المصنف
    en: al-Musannaf
  genres:
    - ibadi-fiqh
  prominence: 2
  review:
    status: model-labelled

- id: al-jawhar-al-muqtasar
  name:
    ar: الجوهر المقتصر
    en: al-Jawhar al-Muqtasar
    translit: al-Jawhar al-muqtaṣar
  genres:
    - creed
  prominence: 1
  ids:
    openiti: 0557IbnCabdAllahKindi.JawharMuqtasar
  sources:
    - work: openiti
      at: 0557IbnCabdAllahKindi.JawharMuqtasar
      for:
        - name
        - author
  review:
    status: model-labelled

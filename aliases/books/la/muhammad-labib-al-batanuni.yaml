- id: rihlat-al-sayf
  name:
    ar: رحلة الصيف إلى أوربا
    en: Rihlat al-Sayf ila Urubba
    translit: Riḥlat al-ṣayf ilá Ūrubbā
  genres:
    - geography
  prominence: 1
  sources:
    - work: kahhala
      at: 11/165
      for:
        - name
        - author
  review:
    status: model-labelled

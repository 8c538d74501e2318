- id: al-sijn-wa-l-masjun-wa-l-huzn-wa-l-mahzun
  name:
    ar: السجن والمسجون والحزن والمحزون
    en: al-Sijn wa-l-Masjun wa-l-Huzn wa-l-Mahzun
  genres:
    - literature
  prominence: 1
  sources:
    - work: kahhala
      at: 6/187
      for:
        - name
        - author
  review:
    status: model-labelled

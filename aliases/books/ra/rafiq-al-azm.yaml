- id: al-jamia-al-islamiyya-wa-urubba
  name:
    ar: الجامعة الإسلامية وأوربا
    en: al-Jami'a al-Islamiyya wa-Urubba
    translit: al-Jāmiʻah al-Islāmīyah wa-Ūrubbā
  genres:
    - governance
  prominence: 1
  ids:
    openiti: 1343RafiqCazm.JamicaIslamiyyaWaUrubba
  sources:
    - work: kahhala
      at: 4/170
      for:
        - name
        - author
    - work: openiti
      at: 1343RafiqCazm.JamicaIslamiyyaWaUrubba
      for:
        - name
        - author
  review:
    status: model-labelled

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

- id: risala-fi-bayan-kayfiyyat-intishar-al-adyan
  name:
    ar: رسالة في بيان كيفية انتشار الأديان
    en: Risala fi Bayan Kayfiyyat Intishar al-Adyan
  genres:
    - sects
  prominence: 1
  ids:
    openiti: 1343RafiqCazm.RisalaFiBayanKayfiyyatIntisharAdyan
  sources:
    - work: kahhala
      at: 4/170
      for:
        - name
        - author
    - work: openiti
      at: 1343RafiqCazm.RisalaFiBayanKayfiyyatIntisharAdyan
      for:
        - name
        - author
  review:
    status: model-labelled

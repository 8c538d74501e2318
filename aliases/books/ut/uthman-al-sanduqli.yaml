- id: mawa-l-raghaib-fi-majd-al-nasaih
  name:
    ar: مأوى الرغائب في مجد النصائح
    en: Ma'wa-l-Ragha'ib fi Majd al-Nasa'ih
  genres:
    - sufism
  prominence: 1
  sources:
    - work: kahhala
      at: 6/261
      for:
        - name
        - author
    - work: hadiyya
      at: 1/662
      for:
        - name
        - author
  review:
    status: model-labelled

- id: khulasat-al-mantiq-uthman-al-sanduqli
  name:
    ar: خلاصة المنطق لعثمان الصندوقلي
    en: Khulasat al-Mantiq li-Uthman al-Sanduqli
  genres:
    - logic
  prominence: 1
  sources:
    - work: kahhala
      at: 6/261
      for:
        - name
        - author
    - work: hadiyya
      at: 1/662
      for:
        - name
        - author
  review:
    status: model-labelled

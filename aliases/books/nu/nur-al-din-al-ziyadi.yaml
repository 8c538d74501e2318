- id: sharh-al-muharrar-nur-al-din-al-ziyadi
  name:
    ar: شرح المحرر لنور الدين الزيادي
    en: Sharh al-Muharrar li-Nur al-Din al-Ziyadi
  genres:
    - shafii-fiqh
  prominence: 1
  relations:
    commentary-on:
      - al-muharrar-al-rafii
  sources:
    - work: kahhala
      at: 7/260
      for:
        - name
        - author
    - work: hadiyya
      at: 1/754
      for:
        - name
        - author
    - work: idah
      at: 2/443
      for:
        - name
        - author
  review:
    status: model-labelled

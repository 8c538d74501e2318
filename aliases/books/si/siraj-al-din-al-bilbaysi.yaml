- id: al-tahqiqat-fi-sharh-al-waraqat-siraj-al-din-al-bilbaysi
  name:
    ar: التحقيقات في شرح الورقات لسراج الدين البلبيسي
    en: al-Tahqiqat fi Sharh al-Waraqat li-Siraj al-Din al-Bilbaysi
  genres:
    - usul-al-fiqh
  prominence: 1
  relations:
    commentary-on:
      - al-waraqat
  sources:
    - work: kahhala
      at: 7/275
      for:
        - name
        - author
    - work: hadiyya
      at: 1/793
      for:
        - name
        - author
    - work: idah
      at: 1/263
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tafsil-al-jumal-wa-sawn-al-dawabit-an-al-khalal
  name:
    ar: تفصيل الجمل وصون الضوابط عن الخلل
    en: Tafsil al-Jumal wa-Sawn al-Dawabit an al-Khalal
  genres:
    - logic
  prominence: 1
  sources:
    - work: kahhala
      at: 7/275
      for:
        - name
        - author
    - work: hadiyya
      at: 1/793
      for:
        - name
        - author
    - work: idah
      at: 1/310
      for:
        - name
        - author
  review:
    status: model-labelled

- id: asna-al-maqasid-ila-ilm-al-aqaid
  name:
    ar: أسنى المقاصد إلى علم العقائد
    en: Asna al-Maqasid ila Ilm al-Aqa'id
  genres:
    - creed
  prominence: 1
  sources:
    - work: kahhala
      at: 7/275
      for:
        - name
        - author
    - work: hadiyya
      at: 1/793
      for:
        - name
        - author
    - work: idah
      at: 1/82
      for:
        - name
        - author
  review:
    status: model-labelled

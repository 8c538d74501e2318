- id: bahjat-al-wusul-fi-sharh-minhaj-al-usul
  name:
    ar: بهجة الوصول في شرح منهاج الأصول
    en: Bahjat al-Wusul fi Sharh Minhaj al-Usul
  genres:
    - usul-al-fiqh
  prominence: 1
  relations:
    commentary-on:
      - minhaj-al-wusul
  sources:
    - work: kahhala
      at: 6/230
      for:
        - name
        - author
    - work: hadiyya
      at: 1/640
      for:
        - name
        - author
    - work: idah
      at: 1/204
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tadhkirat-al-muhtaj-fi-sharh-al-minhaj
  name:
    ar: تذكرة المحتاج في شرح المنهاج
    en: Tadhkirat al-Muhtaj fi Sharh al-Minhaj
  genres:
    - shafii-fiqh
  prominence: 1
  relations:
    commentary-on:
      - minhaj-al-talibin
  sources:
    - work: kahhala
      at: 6/230
      for:
        - name
        - author
    - work: hadiyya
      at: 1/640
      for:
        - name
        - author
    - work: idah
      at: 1/276
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mukhtar-fi-fiqh-al-abrar
  name:
    ar: المختار في فقه الأبرار
    en: al-Mukhtar fi Fiqh al-Abrar
  genres:
    - shafii-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 6/230
      for:
        - name
        - author
    - work: hadiyya
      at: 1/640
      for:
        - name
        - author
    - work: idah
      at: 2/447
      for:
        - name
        - author
  review:
    status: model-labelled

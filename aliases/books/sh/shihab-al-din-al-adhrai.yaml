- id: al-tawassut-wa-al-fath-bayna-al-rawda-wa-al-sharh
  name:
    ar: التوسط والفتح بين الروضة والشرح
    en: al-Tawassut wa-l-Fath bayna al-Rawda wa-l-Sharh
    translit: al-Tawassuṭ wa-al-fatḥ bayna al-Rawḍah wa-al-Sharḥ
  genres:
    - shafii-fiqh
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/115
      for:
        - name
        - author
    - work: kahhala
      at: 1/210
      for:
        - name
        - author
    - work: tdv
      at: ezrai
      for:
        - name
        - author
  review:
    status: model-labelled

- id: qut-al-muhtaj-fi-sharh-al-minhaj
  name:
    ar: قوت المحتاج في شرح المنهاج
    en: Qut al-Muhtaj fi Sharh al-Minhaj
  genres:
    - shafii-fiqh
  prominence: 2
  aliases:
    short-title:
      - قوت المحتاج
  relations:
    commentary-on:
      - minhaj-al-talibin
  sources:
    - work: hadiyya
      at: 1/115
      for:
        - name
        - author
    - work: kashf
      at: 2/1361
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ghunyat-al-muhtaj-fi-sharh-al-minhaj
  name:
    ar: غنية المحتاج في شرح المنهاج
    en: Ghunyat al-Muhtaj fi Sharh al-Minhaj
  genres:
    - shafii-fiqh
  prominence: 1
  relations:
    commentary-on:
      - minhaj-al-talibin
  sources:
    - work: kahhala
      at: 1/210
      for:
        - name
        - author
    - work: hadiyya
      at: 1/115
      for:
        - name
        - author
  review:
    status: model-labelled

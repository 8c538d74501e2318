- id: al-yanabi-fi-marifat-al-usul-wa-l-tafari
  name:
    ar: الينابيع في معرفة الأصول والتفاريع
    en: al-Yanabi fi Ma'rifat al-Usul wa-l-Tafari
  genres:
    - hanafi-fiqh
  prominence: 2
  relations:
    commentary-on:
      - mukhtasar-al-quduri
  sources:
    - work: kahhala
      at: 12/164
      for:
        - name
        - author
    - work: hadiyya
      at: 2/405
      for:
        - name
        - author
  review:
    status: model-labelled

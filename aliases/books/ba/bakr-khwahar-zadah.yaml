- id: sharh-al-jami-al-kabir-li-bakr-khwahar-zadah
  name:
    ar: شرح الجامع الكبير لبكر خواهر زاده
    en: Sharh al-Jami al-Kabir li-Bakr Khwahar Zadah
    translit: Sharḥ al-Jāmiʻ al-kabīr li-Bakr Khwāhar Zādah
  genres:
    - hanafi-fiqh
  prominence: 2
  relations:
    commentary-on:
      - al-jami-al-kabir-al-shaybani
  sources:
    - work: hadiyya
      at: 2/76
      for:
        - name
        - author
    - work: kahhala
      at: 9/253
      for:
        - name
        - author
    - work: tdv
      at: haherzade
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sharh-mukhtasar-al-quduri-li-bakr-khwahar-zadah
  name:
    ar: شرح مختصر القدوري لبكر خواهر زاده
    en: Sharh Mukhtasar al-Quduri li-Bakr Khwahar Zadah
    translit: Sharḥ Mukhtaṣar al-Qudūrī li-Bakr Khwāhar Zādah
  genres:
    - hanafi-fiqh
  prominence: 2
  relations:
    commentary-on:
      - mukhtasar-al-quduri
  sources:
    - work: hadiyya
      at: 2/76
      for:
        - name
        - author
    - work: kahhala
      at: 9/253
      for:
        - name
        - author
    - work: tdv
      at: haherzade
      for:
        - name
        - author
  review:
    status: model-labelled

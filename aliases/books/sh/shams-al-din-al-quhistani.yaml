- id: jami-al-rumuz
  name:
    ar: جامع الرموز
    en: Jami al-Rumuz
    translit: Jāmiʻ al-rumūz
  genres:
    - hanafi-fiqh
  prominence: 2
  relations:
    commentary-on:
      - al-nuqaya-sadr-al-sharia
  sources:
    - work: tdv
      at: kuhistani
      for:
        - name
        - author
  review:
    status: model-labelled

- id: jami-al-mabani
  name:
    ar: جامع المباني في شرح فقه الكيداني
    en: Jami al-Mabani fi Sharh Fiqh al-Kaydani
    translit: Jāmiʻ al-mabānī fī sharḥ Fiqh al-Kaydānī
  genres:
    - hanafi-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/244
      for:
        - name
        - author
    - work: kahhala
      at: 9/179
      for:
        - name
        - author
  review:
    status: model-labelled

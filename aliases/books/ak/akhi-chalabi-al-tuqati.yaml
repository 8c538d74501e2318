- id: dhakhirat-al-uqba-fi-sharh-sadr-al-sharia-al-uzma
  name:
    ar: ذخيرة العقبى في شرح صدر الشريعة العظمى
    en: Dhakhirat al-Uqba fi Sharh Sadr al-Shari'a al-Uzma
    translit: Dhakhīrat al-ʻuqbá fī sharḥ Ṣadr al-Sharīʻah al-ʻuẓmá
  genres:
    - hanafi-fiqh
  prominence: 2
  relations:
    gloss-on:
      - sharh-al-wiqaya
  sources:
    - work: hadiyya
      at: 2/563
      for:
        - name
        - author
    - work: fihrist
      at: work_1673
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hadiyyat-al-muhtadin
  name:
    ar: هدية المهتدين
    en: Hadiyyat al-Muhtadin
    translit: Hadīyat al-muhtadīn
  genres:
    - creed
  prominence: 2
  sources:
    - work: kashf
      at: 2/2043
      for:
        - name
        - author
    - work: hadiyya
      at: 2/563
      for:
        - name
        - author
    - work: idah
      at: 2/728
      for:
        - name
        - author
    - work: kahhala
      at: 13/286
      for:
        - name
        - author
  review:
    status: model-labelled

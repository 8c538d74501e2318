- id: jami-al-tanzil-wa-al-tawil
  name:
    ar: جامع التنزيل والتأويل
    en: Jami al-Tanzil wa-l-Ta'wil
    translit: Jāmiʻ al-tanzīl wa-al-taʼwīl
  genres:
    - tafsir
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/738
      for:
        - name
        - author
    - work: idah
      at: 1/352
      for:
        - name
        - author
    - work: kahhala
      at: 7/131
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-kanz-al-khafi
  name:
    ar: الكنز الخفي في بيان مقامات الصوفي
    en: al-Kanz al-Khafi fi Bayan Maqamat al-Sufi
    translit: al-Kanz al-khafī fī bayān maqāmāt al-ṣūfī
  genres:
    - sufism
  prominence: 2
  sources:
    - work: kashf
      at: 2/1514
      for:
        - name
        - author
    - work: kahhala
      at: 7/131
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sharh-istilahat-al-sufiyya-husam-al-din-al-bidlisi
  name:
    ar: شرح اصطلاحات الصوفية لحسام الدين البدليسي
    en: Sharh Istilahat al-Sufiyya li-Husam al-Din al-Bidlisi
  genres:
    - sufism
  prominence: 1
  relations:
    commentary-on:
      - istilahat-al-sufiyya
  sources:
    - work: kahhala
      at: 7/131
      for:
        - name
        - author
    - work: hadiyya
      at: 1/738
      for:
        - name
        - author
    - work: tdv
      at: husameddin-i-bitlisi
      for:
        - name
        - author
  review:
    status: model-labelled

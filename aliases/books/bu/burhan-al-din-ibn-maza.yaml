- id: al-muhit-al-burhani
  name:
    ar: المحيط البرهاني
    en: al-Muhit al-Burhani
    translit: al-Muḥīṭ al-Burhānī
  genres:
    - hanafi-fiqh
  prominence: 3
  aliases:
    full-title:
      - المحيط البرهاني في الفقه النعماني
  editions:
    - shamela: 10875
      editor: عبد الكريم سامي الجندي
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1424/2004
      volumes: 9
  ids:
    openiti: 0616BurhanDinBukhari.MuhitBurhani
  sources:
    - work: kashf
      at: 2/1619
      for:
        - name
        - author
    - work: hadiyya
      at: 2/404
      for:
        - name
        - author
    - work: kahhala
      at: 12/147
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tatimmat-al-fatawa
  name:
    ar: تتمة الفتاوى
    en: Tatimmat al-Fatawa
  genres:
    - hanafi-fiqh
    - fatwas
  prominence: 2
  sources:
    - work: kahhala
      at: 12/147
      for:
        - name
        - author
    - work: kashf
      at: 1/343
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sharh-al-jami-al-saghir-burhan-al-din-ibn-maza
  name:
    ar: شرح الجامع الصغير لبرهان الدين ابن مازه
    en: Sharh al-Jami al-Saghir li-Burhan al-Din Ibn Maza
  genres:
    - hanafi-fiqh
  prominence: 1
  relations:
    commentary-on:
      - al-jami-al-saghir-al-shaybani
  sources:
    - work: kahhala
      at: 12/147
      for:
        - name
        - author
    - work: tdv
      at: burhaneddin-el-buhari
      for:
        - name
        - author
  review:
    status: model-labelled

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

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
  ids:
    openiti: 0616BurhanDinBukhari.MuhitBurhani
  review:
    status: model-labelled

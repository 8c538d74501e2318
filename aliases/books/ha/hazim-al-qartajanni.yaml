- id: minhaj-al-bulagha
  name:
    ar: منهاج البلغاء وسراج الأدباء
    en: Minhaj al-Bulagha
    translit: Minhāj al-bulaghāʼ wa-sirāj al-udabāʼ
  genres:
    - rhetoric
  prominence: 3
  aliases:
    short-title:
      - منهاج البلغاء
    english-gloss:
      - The Path of the Eloquent and the Lamp of the Lettered
  editions:
    - shamela: 5388
  ids:
    openiti: 0684IbnHazimQartajanni.MinhajBulagha
  sources:
    - work: kashf
      at: 2/1870
      for:
        - author
    - work: hadiyya
      at: 1/260
      for:
        - author
  review:
    status: model-labelled

- id: al-qasida-al-mimiyya-fi-al-nahw
  name:
    ar: القصيدة الميمية في النحو
    en: al-Qasida al-Mimiyya fi al-Nahw
  genres:
    - grammar
  prominence: 1
  sources:
    - work: kahhala
      at: 3/177
      for:
        - name
        - author
    - work: hadiyya
      at: 1/260
      for:
        - name
        - author
    - work: kashf
      at: 2/1347
      for:
        - name
        - author
  review:
    status: model-labelled

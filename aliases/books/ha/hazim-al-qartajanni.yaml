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

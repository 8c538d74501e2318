- id: al-amkina-wa-al-miyah-li-nasr-al-iskandari
  name:
    ar: الأمكنة والمياه لنصر الإسكندري
    en: al-Amkina wa-l-Miyah li-Nasr al-Iskandari
    translit: al-Amkinah wa-al-miyāh li-Naṣr al-Iskandarī
  genres:
    - geography
  prominence: 1
  ids:
    openiti: 0561NasrIskandari.AmkinaWaMiyah
  sources:
    - work: openiti
      at: 0561NasrIskandari.AmkinaWaMiyah
      for:
        - name
        - author
  review:
    status: model-labelled

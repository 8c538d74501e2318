- id: al-imam-al-shafii-wa-mawqifuhu-min-al-rafida
  name:
    ar: الإمام الشافعي وموقفه من الرافضة
    en: al-Imam al-Shafi'i wa-Mawqifuhu min al-Rafida
  genres:
    - sects
  prominence: 1
  editions:
    - shamela: 13592
  review:
    status: model-labelled

- id: al-imam-malik-wa-mawqifuhu-min-al-rafida
  name:
    ar: الإمام مالك وموقفه من الرافضة
    en: al-Imam Malik wa-Mawqifuhu min al-Rafida
  genres:
    - sects
  prominence: 1
  editions:
    - shamela: 13594
  review:
    status: model-labelled

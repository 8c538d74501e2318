- id: tarikh-al-yaqubi
  name:
    ar: تاريخ اليعقوبي
    en: Tarikh al-Ya'qubi
    translit: Tārīkh al-Yaʻqūbī
  genres:
    - history
  prominence: 4
  aliases:
    english-gloss:
      - The History of al-Ya'qubi
  editions:
    - editor: M. Th. Houtsma
      publisher: Brill
      place: Leiden
      year: 1883 CE
      volumes: 2
    - publisher: دار صادر
      place: بيروت
      volumes: 2
  sources:
    - work: idah
      at: 1/219
      for:
        - name
        - author
    - work: kahhala
      at: 1/161
      for:
        - author
    - work: zirikli
      at: اليعقوبي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-buldan-al-yaqubi
  name:
    ar: البلدان
    en: al-Buldan
    translit: al-Buldān
  genres:
    - geography
  prominence: 3
  aliases:
    english-gloss:
      - The Book of Countries
  translations:
    - language: fr
      title: Les Pays
    - language: tr
      title: Ülkeler Kitabı
  editions:
    - shamela: 10808
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1422
      volumes: 1
  sources:
    - work: hadiyya
      at: 1/52
      for:
        - author
    - work: kahhala
      at: 1/161
      for:
        - author
    - work: zirikli
      at: اليعقوبي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mushakalat-al-nas
  name:
    ar: مشاكلة الناس لزمانهم
    en: Mushakalat al-Nas li-Zamanihim
    translit: Mushākalat al-nās li-zamānihim
  genres:
    - history
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/52
      for:
        - name
        - author
    - work: kahhala
      at: 1/161
      for:
        - name
        - author
    - work: zirikli
      at: اليعقوبي
      for:
        - name
        - author
    - work: tdv
      at: yakubi
      for:
        - name
        - author
  review:
    status: model-labelled

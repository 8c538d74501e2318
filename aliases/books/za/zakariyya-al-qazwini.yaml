- id: ajaib-al-makhluqat
  name:
    ar: عجائب المخلوقات وغرائب الموجودات
    en: Aja'ib al-Makhluqat
    translit: ʻAjāʼib al-makhlūqāt wa-gharāʼib al-mawjūdāt
  genres:
    - geography
    - other-sciences
  prominence: 3
  aliases:
    short-title:
      - عجائب المخلوقات
    english-gloss:
      - The Wonders of Creation
      - Marvels of Creatures and Strange Things Existing
      - The Wonders of Creatures and the Marvels of Creation
      - Qazwini's Cosmography
  translations:
    - language: de
      title: Die Wunder des Himmels und der Erde
  editions:
    - shamela: 30006
  ids:
    openiti: 0682ZakariyaQazwini.CajaibMakhluqat
  sources:
    - work: kashf
      at: 2/1127
      for:
        - author
    - work: hadiyya
      at: 1/373
      for:
        - name
        - author
    - work: kahhala
      at: 4/183
      for:
        - name
        - author
    - work: zirikli
      at: زكريا القزويني
      for:
        - author
  review:
    status: model-labelled

- id: athar-al-bilad
  name:
    ar: آثار البلاد وأخبار العباد
    en: Athar al-Bilad
    translit: Āthār al-bilād wa-akhbār al-ʻibād
  genres:
    - geography
  prominence: 3
  aliases:
    short-title:
      - آثار البلاد
    english-gloss:
      - Monuments of the Lands and Historical Traditions about Their Peoples
      - Monuments of Places and History of God's Bondsmen
  editions:
    - shamela: 9631
      publisher: دار صادر
      place: بيروت
      volumes: 1
  ids:
    openiti: 0682ZakariyaQazwini.AtharBilad
  sources:
    - work: hadiyya
      at: 1/373
      for:
        - name
        - author
    - work: kahhala
      at: 4/183
      for:
        - name
        - author
    - work: zirikli
      at: زكريا القزويني
      for:
        - name
        - author
    - work: fihrist
      at: work_6423
      for:
        - author
  review:
    status: model-labelled

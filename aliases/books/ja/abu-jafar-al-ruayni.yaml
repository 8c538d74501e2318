- id: iqtitaf-al-azahir
  name:
    ar: اقتطاف الأزاهر والتقاط الجواهر
    en: Iqtitaf al-Azahir
  genres:
    - grammar
  prominence: 1
  editions:
    - shamela: 6982
      editor: عبد الله حامد النمري
  ids:
    openiti: 0779IbnYusufAndalusiGharnati.IqtitafAzahir
  sources:
    - work: idah
      at: 1/111
      for:
        - author
  review:
    status: model-labelled

- id: tuhfat-al-aqran
  name:
    ar: تحفة الأقران في ما قرئ بالتثليث من حروف القرآن
    en: Tuhfat al-Aqran
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 1396
      publisher: دار كنوز إشبيليا
      year: 2007 CE
  ids:
    openiti: 0779IbnYusufAndalusiGharnati.TuhfatAqran
  sources:
    - work: kashf
      at: 1/362
      for:
        - author
    - work: hadiyya
      at: 1/114
      for:
        - author
    - work: kahhala
      at: 2/213
      for:
        - author
  review:
    status: model-labelled

- id: tiraz-al-hulla-wa-shifa-al-ghulla
  name:
    ar: طراز الحلة وشفاء الغلة
    en: Tiraz al-Hulla wa-Shifa al-Ghulla
    translit: Ṭirāz al-ḥullah wa-shifāʼ al-ghullah
  genres:
    - rhetoric
  prominence: 1
  relations:
    commentary-on:
      - al-hulla-al-siyara-fi-madh-khayr-al-wara
  sources:
    - work: idah
      at: 2/81
      for:
        - name
        - author
    - work: kahhala
      at: 2/213
      for:
        - name
        - author
    - work: tdv
      at: ruayni
      for:
        - name
        - author
    - work: fihrist
      at: work_6714
      for:
        - name
        - author
  review:
    status: model-labelled

- id: raf-al-hijab-an-tanbih-al-kuttab
  name:
    ar: رفع الحجاب عن تنبيه الكتاب
    en: Raf al-Hijab an Tanbih al-Kuttab
    translit: Rafʻ al-ḥijāb ʻan Tanbīh al-kuttāb
  genres:
    - philology
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/114
      for:
        - name
        - author
    - work: tdv
      at: ruayni
      for:
        - name
        - author
  review:
    status: model-labelled

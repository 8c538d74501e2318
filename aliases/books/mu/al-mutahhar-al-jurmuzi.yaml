- id: al-jawhara-al-munira
  name:
    ar: الجوهرة المنيرة
    en: al-Jawhara al-Munira
    translit: al-Jawharah al-munīrah
  genres:
    - history
  prominence: 2
  ids:
    openiti: 1077Jurmuzi.JawharaMunira
  sources:
    - work: kahhala
      at: 12/295
      for:
        - name
        - author
    - work: tdv
      at: curmuzi
      for:
        - name
        - author
    - work: openiti
      at: 1077Jurmuzi.JawharaMunira
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-nubdha-al-mushira
  name:
    ar: النبذة المشيرة
    en: al-Nubdha al-Mushira
    translit: al-Nubdhah al-mushīrah
  genres:
    - history
  prominence: 1
  ids:
    openiti: 1077Jurmuzi.NubdhaMushira
  sources:
    - work: openiti
      at: 1077Jurmuzi.NubdhaMushira
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tuhfat-al-asma-wa-l-absar
  name:
    ar: تحفة الأسماع والأبصار
    en: Tuhfat al-Asma wa-l-Absar
  genres:
    - history
  prominence: 1
  ids:
    openiti: 1077Jurmuzi.TuhfatAsmac
  sources:
    - work: openiti
      at: 1077Jurmuzi.TuhfatAsmac
      for:
        - name
        - author
  review:
    status: model-labelled

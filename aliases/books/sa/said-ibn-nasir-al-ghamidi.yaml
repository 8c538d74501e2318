- id: al-inhiraf-al-aqadi-fi-adab-al-hadatha
  name:
    ar: الانحراف العقدي في أدب الحداثة وفكرها
    en: al-Inhiraf al-Aqadi fi Adab al-Hadatha
  genres:
    - sects
  prominence: 1
  editions:
    - shamela: 44
      publisher: دار الأندلس الخضراء
      place: جدة
      year: 1424/2003
      volumes: 3
  review:
    status: model-labelled

- id: haqiqat-al-bida-wa-ahkamuha
  name:
    ar: حقيقة البدعة وأحكامها
    en: Haqiqat al-Bid'a wa-Ahkamuha
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 21539
      publisher: مكتبة الرشد
      place: الرياض
      volumes: 2
  review:
    status: model-labelled

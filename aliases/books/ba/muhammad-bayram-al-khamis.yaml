- id: safwat-al-itibar
  name:
    ar: صفوة الاعتبار بمستودع الأمصار والأقطار
    en: Safwat al-I'tibar bi-Mustawda al-Amsar wa-l-Aqtar
    translit: Ṣafwat al-iʻtibār bi-mustawdaʻ al-amṣār wa-al-aqṭār
  genres:
    - geography
    - history
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/388
      for:
        - name
        - author
    - work: idah
      at: 2/68
      for:
        - name
        - author
    - work: kahhala
      at: 12/35
      for:
        - author
  review:
    status: model-labelled

- id: tuhfat-al-khawass
  name:
    ar: تحفة الخواص في حل صيد بندق الرصاص
    en: Tuhfat al-Khawass fi Hill Sayd Bunduq al-Rasas
    translit: Tuḥfat al-khawāṣṣ fī ḥill ṣayd bunduq al-raṣāṣ
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/388
      for:
        - name
        - author
    - work: idah
      at: 1/246
      for:
        - name
        - author
    - work: kahhala
      at: 12/35
      for:
        - name
        - author
  review:
    status: model-labelled

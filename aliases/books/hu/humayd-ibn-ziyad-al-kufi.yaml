- id: al-jami-fi-anwa-al-sharai
  name:
    ar: الجامع في أنواع الشرائع
    en: al-Jami fi Anwa al-Shara'i
    translit: al-Jāmiʻ fī anwāʻ al-sharāʼiʻ
  genres:
    - hadith-collections
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/339
      for:
        - name
        - author
    - work: idah
      at: 1/356
      for:
        - name
        - author
    - work: kahhala
      at: 4/83
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fadl-al-ilm-wa-l-ulama-humayd-ibn-ziyad-al-kufi
  name:
    ar: فضل العلم والعلماء لحميد بن زياد الكوفي
    en: Fadl al-Ilm wa-l-Ulama li-Humayd ibn Ziyad al-Kufi
  genres:
    - hadith-collections
  prominence: 1
  sources:
    - work: kahhala
      at: 4/83
      for:
        - name
        - author
    - work: hadiyya
      at: 1/339
      for:
        - name
        - author
    - work: idah
      at: 2/198
      for:
        - name
        - author
  review:
    status: model-labelled

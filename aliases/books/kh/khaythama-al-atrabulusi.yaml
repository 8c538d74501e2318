- id: juz-min-hadith-khaythama-al-atrabulusi
  name:
    ar: جزء من حديث خيثمة الأطرابلسي
    en: Juz min Hadith Khaythama al-Atrabulusi
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 29862
  sources:
    - work: shamela
      at: "29862"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: min-hadith-khaythama-ibn-sulayman
  name:
    ar: من حديث خيثمة بن سليمان
    en: Min Hadith Khaythama ibn Sulayman
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 13182
      editor: عمر عبد السلام تدمري
      publisher: دار الكتاب العربي
      year: 1400/1980
  sources:
    - work: shamela
      at: "13182"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-raqaiq-wa-al-hikayat
  name:
    ar: الرقائق والحكايات
    en: al-Raqa'iq wa-l-Hikayat
    translit: al-Raqāʼiq wa-al-ḥikāyāt
  genres:
    - piety
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/357
      for:
        - author
    - work: zirikli
      at: خيثمة بن سليمان
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fadail-al-sahaba-khaythama-al-atrabulusi
  name:
    ar: فضائل الصحابة لخيثمة الأطرابلسي
    en: Fada'il al-Sahaba li-Khaythama al-Atrabulusi
  genres:
    - hadith-collections
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/357
      for:
        - name
        - author
    - work: tdv
      at: hayseme-b-suleyman
      for:
        - name
        - author
  review:
    status: model-labelled

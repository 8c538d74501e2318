- id: al-lawami-al-badriyya
  name:
    ar: اللوامع البدرية على التحفة القدسية
    en: al-Lawami al-Badriyya ala al-Tuhfa al-Qudsiyya
    translit: al-Lawāmiʻ al-Badrīyah ʻalá al-Tuḥfah al-Qudsīyah
  genres:
    - inheritance
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/263
      for:
        - name
        - author
    - work: idah
      at: 2/414
      for:
        - name
        - author
    - work: kahhala
      at: 11/261
      for:
        - name
        - author
  review:
    status: model-labelled

- id: majma-al-bahrayn-wa-matla-al-badrayn-li-badr-al-din-al-karkhi
  name:
    ar: مجمع البحرين ومطلع البدرين لبدر الدين الكرخي
    en: Majma al-Bahrayn wa-Matla al-Badrayn li-Badr al-Din al-Karkhi
    translit: Majmaʻ al-baḥrayn wa-maṭlaʻ al-badrayn li-Badr al-Dīn al-Karkhī
  genres:
    - tafsir
  prominence: 1
  relations:
    gloss-on:
      - tafsir-al-jalalayn
  sources:
    - work: hadiyya
      at: 2/263
      for:
        - name
        - author
    - work: idah
      at: 2/433
      for:
        - name
        - author
    - work: kahhala
      at: 11/261
      for:
        - author
  review:
    status: model-labelled

- id: al-manhaj-al-asna
  name:
    ar: المنهج الأسنى في آية الكرسي والأسماء الحسنى
    en: al-Manhaj al-Asna fi Ayat al-Kursi wa-l-Asma al-Husna
  genres:
    - tafsir
  prominence: 1
  sources:
    - work: kahhala
      at: 11/261
      for:
        - name
        - author
    - work: hadiyya
      at: 2/263
      for:
        - author
    - work: idah
      at: 2/590
      for:
        - name
        - author
  review:
    status: model-labelled

- id: gharaib-al-quran-al-naysaburi
  name:
    ar: غرائب القرآن ورغائب الفرقان
    en: Ghara'ib al-Qur'an
  genres:
    - tafsir
  prominence: 2
  aliases:
    short-title:
      - غرائب القرآن
    popular-name:
      - تفسير النيسابوري
  editions:
    - shamela: 23613
      editor: زكريا عميرات
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1416
  sources:
    - work: kashf
      at: 2/1195
      for:
        - name
        - author
    - work: hadiyya
      at: 1/283
      for:
        - name
        - author
    - work: kahhala
      at: 3/281
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-shamsiyya-fi-al-hisab
  name:
    ar: الشمسية في الحساب
    en: al-Shamsiyya fi al-Hisab
    translit: al-Shamsīyah fī al-ḥisāb
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: kahhala
      at: 3/281
      for:
        - author
      says:
        name: الشمسية في علم الحساب
    - work: tdv
      at: nizameddin-en-nisaburi
      for:
        - name
        - author
    - work: fihrist
      at: work_3790
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tawdih-al-tadhkira
  name:
    ar: توضيح التذكرة
    en: Tawdih al-Tadhkira
    translit: Tawḍīḥ al-Tadhkirah
  genres:
    - exact-sciences
  prominence: 2
  relations:
    commentary-on:
      - al-tadhkira-fi-ilm-al-haya
  sources:
    - work: hadiyya
      at: 1/283
      for:
        - name
        - author
    - work: fihrist
      at: work_3471
      for:
        - name
        - author
  review:
    status: model-labelled

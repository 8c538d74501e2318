- id: al-tawhid-al-maturidi
  name:
    ar: كتاب التوحيد
    en: Kitab al-Tawhid
    translit: Kitāb al-Tawḥīd
  genres:
    - creed
  prominence: 3
  aliases:
    english-gloss:
      - The Book of Divine Unity
  translations:
    - language: tr
      title: Kitâbü't-Tevhîd
  editions:
    - shamela: 6365
      editor: فتح الله خليف
      publisher: دار الجامعات المصرية
      place: الإسكندرية
  ids:
    openiti: 0333AbuMansurMaturidi.Tawhid
  sources:
    - work: hadiyya
      at: 2/36
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tawilat-ahl-al-sunna
  name:
    ar: تأويلات أهل السنة
    en: Ta'wilat Ahl al-Sunna
    translit: Taʼwīlāt ahl al-sunnah
  genres:
    - tafsir
  prominence: 3
  aliases:
    popular-name:
      - تفسير الماتريدي
      - تأويلات القرآن
    english-gloss:
      - The Interpretations of the People of the Sunna
  translations:
    - language: tr
      title: Te'vîlâtü'l-Kur'ân Tercümesi
  editions:
    - shamela: 95590
      editor: مجدي باسلوم
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1426/2005
      volumes: 10
  ids:
    openiti: 0333AbuMansurMaturidi.Tafsir
  sources:
    - work: kashf
      at: 1/335
      for:
        - name
        - author
    - work: hadiyya
      at: 2/36
      for:
        - name
        - author
    - work: kahhala
      at: 11/300
      for:
        - author
  review:
    status: model-labelled

- id: maakhidh-al-sharai
  name:
    ar: مآخذ الشرائع
    en: Ma'akhidh al-Shara'i
    translit: Maʼākhidh al-sharāʼiʻ
  genres:
    - usul-al-fiqh
  prominence: 2
  sources:
    - work: kashf
      at: 2/1573
      for:
        - name
        - author
    - work: hadiyya
      at: 2/37
      for:
        - name
        - author
    - work: kahhala
      at: 11/300
      for:
        - name
        - author
  review:
    status: model-labelled

- id: bayan-wahm-al-mutazila
  name:
    ar: بيان وهم المعتزلة
    en: Bayan Wahm al-Mu'tazila
    translit: Bayān wahm al-Muʻtazilah
  genres:
    - creed
  prominence: 1
  sources:
    - work: kashf
      at: 1/262
      for:
        - name
        - author
    - work: hadiyya
      at: 2/36
      for:
        - name
        - author
    - work: kahhala
      at: 11/300
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-maqalat-li-al-maturidi
  name:
    ar: المقالات للماتريدي
    en: al-Maqalat li-l-Maturidi
    translit: al-Maqālāt lil-Māturīdī
  genres:
    - sects
  prominence: 1
  sources:
    - work: kashf
      at: 2/1782
      for:
        - name
        - author
    - work: hadiyya
      at: 2/37
      for:
        - name
        - author
  review:
    status: model-labelled

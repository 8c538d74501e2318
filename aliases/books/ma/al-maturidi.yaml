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

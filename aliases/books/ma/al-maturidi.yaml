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
  ids:
    openiti: 0333AbuMansurMaturidi.Tawhid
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
  ids:
    openiti: 0333AbuMansurMaturidi.Tafsir
  review:
    status: model-labelled

- id: al-kashkul-al-amili
  name:
    ar: الكشكول
    en: al-Kashkul
    translit: al-Kashkūl
  genres:
    - literature
  prominence: 3
  aliases:
    popular-name:
      - كشكول البهائي
  editions:
    - shamela: 1571
      editor: محمد عبد الكريم النمري
      publisher: دار الكتب العلمية
  ids:
    openiti: 1031BahaDinCamili.Kashkul
  review:
    status: model-labelled

- id: khulasat-al-hisab
  name:
    ar: خلاصة الحساب
    en: Khulasat al-Hisab
    translit: Khulāṣat al-ḥisāb
  genres:
    - exact-sciences
  prominence: 3
  aliases:
    english-gloss:
      - The Essence of Arithmetic
  translations:
    - language: de
      title: Essenz der Rechenkunst
  review:
    status: model-labelled

- id: al-fawaid-al-samadiyya
  name:
    ar: الفوائد الصمدية
    en: al-Fawa'id al-Samadiyya
  genres:
    - grammar
  prominence: 2
  aliases:
    short-title:
      - الصمدية
  review:
    status: model-labelled

- id: zubdat-al-usul
  name:
    ar: زبدة الأصول
    en: Zubdat al-Usul
  genres:
    - usul-al-fiqh
  prominence: 2
  review:
    status: model-labelled

- id: miftah-al-falah
  name:
    ar: مفتاح الفلاح
    en: Miftah al-Falah
  genres:
    - piety
  prominence: 2
  review:
    status: model-labelled

- id: nan-wa-halwa
  name:
    ar: نان وحلوا
    en: Nan wa-Halwa
  language: fa
  genres:
    - poetry
  prominence: 2
  review:
    status: model-labelled

- id: jami-i-abbasi
  name:
    ar: جامع عباسي
    en: Jami-i Abbasi
  language: fa
  genres:
    - jafari-fiqh
  prominence: 2
  review:
    status: model-labelled

- id: al-habl-al-matin
  name:
    ar: الحبل المتين
    en: al-Habl al-Matin
  genres:
    - jafari-fiqh
  prominence: 2
  review:
    status: model-labelled

- id: tashrih-al-aflak
  name:
    ar: تشريح الأفلاك
    en: Tashrih al-Aflak
  genres:
    - exact-sciences
  prominence: 2
  review:
    status: model-labelled

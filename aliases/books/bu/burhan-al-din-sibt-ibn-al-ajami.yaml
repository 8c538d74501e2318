- id: al-ightibat-bi-man-rumiya-min-al-ruwat-bi-al-ikhtilat
  name:
    ar: الاغتباط بمن رمي من الرواة بالاختلاط
    en: al-Ightibat bi-Man Rumiya min al-Ruwat bi-l-Ikhtilat
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 130
      publisher: دار الحديث
  ids:
    openiti: 0841BurhanDinSibtIbnCajami.Ightibat
  review:
    status: model-labelled

- id: al-tabyin-li-asma-al-mudallisin
  name:
    ar: التبيين لأسماء المدلسين
    en: al-Tabyin li-Asma al-Mudallisin
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 1187
  ids:
    openiti: 0841BurhanDinSibtIbnCajami.TabyinLiAsma
  review:
    status: model-labelled

- id: al-hawashi-ala-sunan-ibn-majah
  name:
    ar: الحواشي على سنن ابن ماجه
    en: al-Hawashi ala Sunan Ibn Majah
  genres:
    - hadith-commentary
  prominence: 1
  editions:
    - shamela: 5414
  relations:
    gloss-on:
      - sunan-ibn-majah
  review:
    status: model-labelled

- id: al-kashf-al-hathith
  name:
    ar: الكشف الحثيث
    en: al-Kashf al-Hathith
  genres:
    - biography
  prominence: 2
  aliases:
    full-title:
      - الكشف الحثيث عمن رمي بوضع الحديث
  editions:
    - shamela: 5832
  ids:
    openiti: 0841BurhanDinSibtIbnCajami.KashfHathith
  review:
    status: model-labelled

- id: nihayat-al-sul-fi-ruwat-al-sitta-al-usul
  name:
    ar: نهاية السول في رواة الستة الأصول
    en: Nihayat al-Sul fi Ruwat al-Sitta al-Usul
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 30076
      editor: عبد المنعم إبراهيم
      canonical: true
      reason: The other row is marked as incomplete.
    - shamela: 30088
      editor: عبد القيوم
  disagreements:
    - about: author
      shamela: 30076
      reason: The catalogue files it under Abu Dharr Sibt Ibn al-Ajami, but it is the work of Burhan al-Din Sibt Ibn al-Ajami.
    - about: author
      shamela: 30088
      reason: The catalogue files it under Abu Dharr Sibt Ibn al-Ajami, but it is the work of Burhan al-Din Sibt Ibn al-Ajami.
  review:
    status: model-labelled

- id: al-rawd-al-basim-fi-hawadith-al-umr-wa-al-tarajim
  name:
    ar: الروض الباسم في حوادث العمر والتراجم
    en: al-Rawd al-Basim fi Hawadith al-Umr wa-l-Tarajim
  genres:
    - history
    - biography
  prominence: 1
  editions:
    - shamela: 860
  review:
    status: model-labelled

- id: ghayat-al-sul-fi-sirat-al-rasul
  name:
    ar: غاية السول في سيرة الرسول
    en: Ghayat al-Sul fi Sirat al-Rasul
  genres:
    - sira
  prominence: 1
  editions:
    - shamela: 6591
      editor: محمد كمال الدين عز الدين علي
      publisher: عالم الكتب
  ids:
    openiti: 0920IbnKhalilZaynDinMalati.GhayatSul
  review:
    status: model-labelled

- id: nayl-al-amal-fi-dhayl-al-duwal
  name:
    ar: نيل الأمل في ذيل الدول
    en: Nayl al-Amal fi Dhayl al-Duwal
  genres:
    - history
  prominence: 2
  editions:
    - shamela: 17097
  ids:
    openiti: 0920IbnKhalilZaynDinMalati.NaylAmal
  review:
    status: model-labelled

- id: al-fiqh-ala-al-madhahib-al-khamsa
  name:
    ar: الفقه على المذاهب الخمسة
    en: al-Fiqh ala al-Madhahib al-Khamsa
  genres:
    - general-fiqh
  prominence: 2
  review:
    status: model-labelled

- id: fiqh-al-imam-jafar-al-sadiq
  name:
    ar: فقه الإمام جعفر الصادق
    en: Fiqh al-Imam Ja'far al-Sadiq
  genres:
    - jafari-fiqh
  prominence: 2
  review:
    status: model-labelled

- id: al-tafsir-al-kashif
  name:
    ar: التفسير الكاشف
    en: al-Tafsir al-Kashif
  genres:
    - tafsir
  prominence: 2
  review:
    status: model-labelled

- id: daaim-al-islam
  name:
    ar: دعائم الإسلام
    en: Da'a'im al-Islam
  genres:
    - general-fiqh
  prominence: 3
  aliases:
    english-title:
      - The Pillars of Islam
  note: The principal manual of Isma'ili law.
  review:
    status: model-labelled

- id: iftitah-al-dawa
  name:
    ar: افتتاح الدعوة
    en: Iftitah al-Da'wa
  genres:
    - history
  prominence: 2
  aliases:
    english-title:
      - Founding the Fatimid State
  review:
    status: model-labelled

- id: ikhtilaf-usul-al-madhahib
  name:
    ar: اختلاف أصول المذاهب
    en: Ikhtilaf Usul al-Madhahib
  genres:
    - usul-al-fiqh
  prominence: 2
  aliases:
    english-title:
      - Disagreements of the Jurists
  review:
    status: model-labelled

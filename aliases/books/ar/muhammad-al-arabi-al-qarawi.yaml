- id: al-khulasa-al-fiqhiyya-ala-madhhab-al-sada-al-malikiyya
  name:
    ar: الخلاصة الفقهية على مذهب السادة المالكية
    en: al-Khulasa al-Fiqhiyya ala Madhhab al-Sada al-Malikiyya
  genres:
    - maliki-fiqh
  prominence: 2
  aliases:
    short-title:
      - الخلاصة الفقهية
  editions:
    - shamela: 6190
      publisher: دار الكتب العلمية
      place: بيروت
  review:
    status: model-labelled

- id: al-utbiyya
  name:
    ar: العتبية
    en: al-Utbiyya
  genres:
    - maliki-fiqh
  prominence: 3
  aliases:
    short-title:
      - المستخرجة
    full-title:
      - المستخرجة من الأسمعة
  note: Preserved within Ibn Rushd al-Jadd's al-Bayan wa al-Tahsil.
  review:
    status: model-labelled

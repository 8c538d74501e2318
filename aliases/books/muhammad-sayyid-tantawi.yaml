- id: al-tafsir-al-wasit-tantawi
  name:
    ar: التفسير الوسيط للقرآن الكريم
    en: al-Tafsir al-Wasit lil-Qur'an al-Karim
  genres:
    - tafsir
  prominence: 3
  aliases:
    short-title:
      - التفسير الوسيط
    popular-name:
      - تفسير طنطاوي
  editions:
    - shamela: 23590
  review:
    status: model-labelled

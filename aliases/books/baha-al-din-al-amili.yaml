- id: al-kashkul-al-amili
  name:
    ar: الكشكول
    en: al-Kashkul
  genres:
    - literature
  prominence: 3
  aliases:
    popular-name:
      - كشكول البهائي
  editions:
    - shamela: 1571
  review:
    status: model-labelled

- id: khulasat-al-hisab
  name:
    ar: خلاصة الحساب
    en: Khulasat al-Hisab
  genres:
    - exact-sciences
  prominence: 3
  aliases:
    english-gloss:
      - The Essence of Arithmetic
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

- id: istilahat-al-sufiyya
  name:
    ar: اصطلاحات الصوفية
    en: Istilahat al-Sufiyya
    translit: Iṣṭilāḥāt al-Ṣūfīyah
  genres:
    - sufism
    - dictionaries
  prominence: 3
  aliases:
    english-title:
      - A Glossary of Sufi Technical Terms
  review:
    status: model-labelled

- id: tawilat-al-quran-li-al-kashani
  name:
    ar: تأويلات القرآن
    en: Ta'wilat al-Quran
  genres:
    - tafsir
    - sufism
  prominence: 2
  aliases:
    popular-name:
      - تفسير ابن عربي
  review:
    status: model-labelled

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
  sources:
    - work: hadiyya
      at: 1/567
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tawilat-al-quran-li-al-kashani
  name:
    ar: تأويلات القرآن
    en: Ta'wilat al-Qur'an
  genres:
    - tafsir
    - sufism
  prominence: 2
  aliases:
    popular-name:
      - تفسير ابن عربي
  sources:
    - work: hadiyya
      at: 1/567
      for:
        - name
        - author
  review:
    status: model-labelled

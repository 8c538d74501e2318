- id: bihar-al-anwar
  name:
    ar: بحار الأنوار
    en: Bihar al-Anwar
  genres:
    - hadith-collections
  prominence: 4
  aliases:
    full-title:
      - بحار الأنوار الجامعة لدرر أخبار الأئمة الأطهار
    english-gloss:
      - Seas of Lights
      - Oceans of Light
  review:
    status: model-labelled

- id: mirat-al-uqul
  name:
    ar: مرآة العقول في شرح أخبار آل الرسول
    en: Mir'at al-Uqul
  genres:
    - hadith-commentary
  prominence: 3
  aliases:
    short-title:
      - مرآة العقول
  relations:
    commentary-on:
      - al-kafi-al-kulayni
  review:
    status: model-labelled

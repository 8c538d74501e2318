- id: al-bahr-al-muhit-abu-hayyan
  name:
    ar: البحر المحيط في التفسير
    en: al-Bahr al-Muhit fi al-Tafsir
  genres:
    - tafsir
  prominence: 4
  aliases:
    short-title:
      - البحر المحيط
    popular-name:
      - تفسير البحر المحيط
      - تفسير أبي حيان
  editions:
    - shamela: 23591
  review:
    status: model-labelled

- id: irtishaf-al-darab
  name:
    ar: ارتشاف الضرب من لسان العرب
    en: Irtishaf al-Darab
  genres:
    - grammar
  prominence: 2
  aliases:
    short-title:
      - ارتشاف الضرب
  editions:
    - shamela: 16595
  review:
    status: model-labelled

- id: al-tadhyil-wa-al-takmil
  name:
    ar: التذييل والتكميل في شرح كتاب التسهيل
    en: al-Tadhyil wa al-Takmil
  genres:
    - grammar
  prominence: 2
  aliases:
    short-title:
      - التذييل والتكميل
  editions:
    - shamela: 17116
  relations:
    commentary-on:
      - tashil-al-fawaid
  review:
    status: model-labelled

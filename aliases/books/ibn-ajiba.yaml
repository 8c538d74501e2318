- id: al-bahr-al-madid
  name:
    ar: البحر المديد في تفسير القرآن المجيد
    en: al-Bahr al-Madid
  genres:
    - tafsir
    - sufism
  prominence: 3
  aliases:
    short-title:
      - البحر المديد
    popular-name:
      - تفسير ابن عجيبة
    english-title:
      - The Immense Ocean
  editions:
    - shamela: 10273
  review:
    status: model-labelled

- id: iqaz-al-himam
  name:
    ar: إيقاظ الهمم في شرح الحكم
    en: Iqaz al-Himam
  genres:
    - sufism
  prominence: 3
  aliases:
    short-title:
      - إيقاظ الهمم
  relations:
    commentary-on:
      - al-hikam-al-ataiyya
  review:
    status: model-labelled

- id: subul-al-salam
  name:
    ar: سبل السلام شرح بلوغ المرام
    en: Subul al-Salam
  genres:
    - hadith-commentary
  prominence: 4
  aliases:
    short-title:
      - سبل السلام
    full-title:
      - سبل السلام الموصلة إلى بلوغ المرام
    english-gloss:
      - The Paths of Peace
  editions:
    - shamela: 1082
      editor: حلاق
      canonical: true
      reason: An annotated edition, and the fullest text among the rows.
    - shamela: 21590
      publisher: الحديث
  relations:
    commentary-on:
      - bulugh-al-maram
  review:
    status: model-labelled

- id: tawdih-al-afkar
  name:
    ar: توضيح الأفكار لمعاني تنقيح الأنظار
    en: Tawdih al-Afkar
  genres:
    - hadith-sciences
  prominence: 3
  aliases:
    short-title:
      - توضيح الأفكار
  editions:
    - shamela: 11990
  review:
    status: model-labelled

- id: tathir-al-itiqad
  name:
    ar: تطهير الاعتقاد عن أدران الإلحاد
    en: Tathir al-I'tiqad
  genres:
    - creed
  prominence: 2
  aliases:
    short-title:
      - تطهير الاعتقاد
  editions:
    - shamela: 11098
  review:
    status: model-labelled

- id: al-tanwir-al-sanani
  name:
    ar: التنوير شرح الجامع الصغير
    en: al-Tanwir Sharh al-Jami al-Saghir
  genres:
    - hadith-commentary
  prominence: 2
  editions:
    - shamela: 122096
  relations:
    commentary-on:
      - al-jami-al-saghir-al-suyuti
  review:
    status: model-labelled

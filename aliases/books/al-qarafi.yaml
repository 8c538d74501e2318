- id: al-furuq-al-qarafi
  name:
    ar: الفروق
    en: al-Furuq
  genres:
    - legal-maxims
    - maliki-fiqh
  prominence: 4
  aliases:
    full-title:
      - أنوار البروق في أنواء الفروق
  editions:
    - shamela: 2215
  review:
    status: model-labelled

- id: al-dhakhira-al-qarafi
  name:
    ar: الذخيرة
    en: al-Dhakhira
  genres:
    - maliki-fiqh
  prominence: 3
  editions:
    - shamela: 1717
  review:
    status: model-labelled

- id: tanqih-al-fusul
  name:
    ar: تنقيح الفصول في علم الأصول
    en: Tanqih al-Fusul
  genres:
    - usul-al-fiqh
  prominence: 2
  aliases:
    short-title:
      - تنقيح الفصول
  editions:
    - shamela: 30170
  review:
    status: model-labelled

- id: sharh-tanqih-al-fusul
  name:
    ar: شرح تنقيح الفصول
    en: Sharh Tanqih al-Fusul
  genres:
    - usul-al-fiqh
  prominence: 3
  editions:
    - shamela: 21813
      canonical: true
      reason: The complete text; the other row is a thesis edition of one part.
    - shamela: 9879
  relations:
    commentary-on:
      - tanqih-al-fusul
  review:
    status: model-labelled

- id: al-ihkam-fi-tamyiz-al-fatawa
  name:
    ar: الإحكام في تمييز الفتاوى عن الأحكام وتصرفات القاضي والإمام
    en: al-Ihkam fi Tamyiz al-Fatawa an al-Ahkam
  genres:
    - usul-al-fiqh
    - governance
  prominence: 3
  aliases:
    short-title:
      - الإحكام في تمييز الفتاوى عن الأحكام
    english-title:
      - The Criterion for Distinguishing Legal Opinions from Judicial Rulings and the Administrative Acts of Judges and Rulers
  editions:
    - shamela: 14218
  review:
    status: model-labelled

- id: nafais-al-usul
  name:
    ar: نفائس الأصول في شرح المحصول
    en: Nafa'is al-Usul
  genres:
    - usul-al-fiqh
  prominence: 2
  aliases:
    short-title:
      - نفائس الأصول
  editions:
    - shamela: 14280
  relations:
    commentary-on:
      - al-mahsul-al-razi
  review:
    status: model-labelled

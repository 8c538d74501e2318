- id: nayl-al-amani-fi-tawdih-muqaddimat-al-qastallani
  name:
    ar: نيل الأماني في توضيح مقدمة القسطلاني
    en: Nayl al-Amani fi Tawdih Muqaddimat al-Qastallani
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 30014
      publisher: الميمنية
      canonical: true
      reason: The catalogue gives no reason to prefer a row, so this is the first.
    - shamela: 30013
      publisher: عطاءات العلم
  relations:
    gloss-on:
      - irshad-al-sari
  review:
    status: model-labelled

- id: al-jawahir-al-hisan
  name:
    ar: الجواهر الحسان في تفسير القرآن
    en: al-Jawahir al-Hisan
  genres:
    - tafsir
  prominence: 3
  aliases:
    short-title:
      - الجواهر الحسان
    popular-name:
      - تفسير الثعالبي
  editions:
    - shamela: 23618
  relations:
    abridgement-of:
      - al-muharrar-al-wajiz
  review:
    status: model-labelled

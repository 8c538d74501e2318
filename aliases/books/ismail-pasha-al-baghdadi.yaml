- id: hadiyyat-al-arifin
  name:
    ar: هدية العارفين أسماء المؤلفين وآثار المصنفين
    en: Hadiyyat al-Arifin
  genres:
    - bibliography
    - biography
  prominence: 3
  aliases:
    short-title:
      - هدية العارفين
  editions:
    - shamela: 3003
  review:
    status: model-labelled

- id: idah-al-maknun
  name:
    ar: إيضاح المكنون في الذيل على كشف الظنون
    en: Idah al-Maknun
  genres:
    - bibliography
  prominence: 3
  aliases:
    short-title:
      - إيضاح المكنون
  editions:
    - shamela: 851
  relations:
    continuation-of:
      - kashf-al-zunun
  review:
    status: model-labelled

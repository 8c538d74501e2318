- id: nazm-nur-al-idah
  name:
    ar: نظم نور الإيضاح
    en: Nazm Nur al-Idah
  genres:
    - hanafi-fiqh
  prominence: 1
  editions:
    - shamela: 1291
      editor: عبد الرزاق الحلبي
      publisher: دار البيروتي
      year: 2022 CE
  relations:
    versification-of:
      - nur-al-idah
  review:
    status: model-labelled

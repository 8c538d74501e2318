- id: ala-atabat-al-hadara
  name:
    ar: على عتبات الحضارة
    en: Ala Atabat al-Hadara
  genres:
    - history
  prominence: 1
  aliases:
    full-title:
      - "على عتبات الحضارة: بحث في السنن وعوامل التخلق والانهيار"
  editions:
    - shamela: 36538
      publisher: دار الملتقى
      year: 1432/2011
  review:
    status: model-labelled

- id: makarim-al-akhlaq-al-kharaiti
  name:
    ar: مكارم الأخلاق ومعاليها
    en: Makarim al-Akhlaq wa Ma'aliha
  genres:
    - piety
    - hadith-collections
  prominence: 2
  aliases:
    short-title:
      - مكارم الأخلاق
  editions:
    - shamela: 9595
  review:
    status: model-labelled

- id: masawi-al-akhlaq
  name:
    ar: مساوئ الأخلاق
    en: Masawi al-Akhlaq
  genres:
    - piety
    - hadith-collections
  prominence: 2
  editions:
    - shamela: 8243
  review:
    status: model-labelled

- id: al-israiliyyat-wa-al-mawduat
  name:
    ar: الإسرائيليات والموضوعات في كتب التفسير
    en: al-Isra'iliyyat wa al-Mawdu'at fi Kutub al-Tafsir
  genres:
    - quranic-sciences
  prominence: 3
  editions:
    - shamela: 8671
  review:
    status: model-labelled

- id: difa-an-al-sunna
  name:
    ar: دفاع عن السنة ورد شبه المستشرقين
    en: Difa an al-Sunna
  genres:
    - hadith-sciences
  prominence: 2
  aliases:
    short-title:
      - دفاع عن السنة
  editions:
    - shamela: 37972
      publisher: مكتبة السنة
      canonical: true
      reason: The fullest text among the rows.
    - shamela: 37593
      publisher: مجمع البحوث
  review:
    status: model-labelled

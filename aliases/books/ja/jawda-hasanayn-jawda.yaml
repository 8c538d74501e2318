- id: qawaid-al-jughrafiya-al-amma
  name:
    ar: قواعد الجغرافيا العامة الطبيعية والبشرية
    en: Qawa'id al-Jughrafiya al-Amma
  genres:
    - geography
  prominence: 1
  editions:
    - shamela: 12054
      publisher: دار المعرفة الجامعية
      volumes: 1
  review:
    status: model-labelled

- id: majma-bihar-al-anwar
  name:
    ar: مجمع بحار الأنوار
    en: Majma Bihar al-Anwar
  genres:
    - dictionaries
  prominence: 2
  aliases:
    full-title:
      - مجمع بحار الأنوار في غرائب التنزيل ولطائف الأخبار
  editions:
    - shamela: 13631
  review:
    status: model-labelled

- id: tadhkirat-al-mawduat-al-fattani
  name:
    ar: تذكرة الموضوعات
    en: Tadhkirat al-Mawdu'at
  genres:
    - takhrij
  prominence: 2
  editions:
    - shamela: 12738
  review:
    status: model-labelled

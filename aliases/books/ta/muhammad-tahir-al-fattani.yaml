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
  ids:
    openiti: 0986IbnCaliFattani.MajmacBihar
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
  ids:
    openiti: 0986IbnCaliFattani.TadhkiratMawducat
  review:
    status: model-labelled

- id: al-mughni-fi-dabt-al-asma
  name:
    ar: المغني في ضبط الأسماء لرواة الأنباء
    en: al-Mughni fi Dabt al-Asma
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 357
  review:
    status: model-labelled

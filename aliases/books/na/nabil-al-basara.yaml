- id: anis-al-sari
  name:
    ar: أنيس الساري في تخريج أحاديث فتح الباري
    en: Anis al-Sari
  genres:
    - takhrij
  prominence: 2
  aliases:
    short-title:
      - أنيس الساري
  editions:
    - shamela: 14317
      editor: نبيل بن منصور بن يعقوب البصارة
      publisher: مؤسسة السماحة
      year: 1426/2005
      volumes: 11
  relations:
    study-of:
      - fath-al-bari
  review:
    status: model-labelled

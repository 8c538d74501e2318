- id: tafsir-al-muwatta
  name:
    ar: تفسير الموطأ
    en: Tafsir al-Muwatta
  genres:
    - hadith-commentary
  prominence: 2
  editions:
    - shamela: 16787
  relations:
    commentary-on:
      - al-muwatta
  ids:
    openiti: 0413AbuMutarrifQunazici.TafsirMuwatta
  review:
    status: model-labelled

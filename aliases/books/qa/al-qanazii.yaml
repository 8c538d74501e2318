- id: tafsir-al-muwatta
  name:
    ar: تفسير الموطأ
    en: Tafsir al-Muwatta
  genres:
    - hadith-commentary
  prominence: 2
  editions:
    - shamela: 16787
      editor: عامر حسن صبري
      publisher: دار النوادر
      year: 1429/2008
      volumes: 2
  relations:
    commentary-on:
      - al-muwatta
  ids:
    openiti: 0413AbuMutarrifQunazici.TafsirMuwatta
  sources:
    - work: hadiyya
      at: 1/516
      for:
        - name
        - author
  review:
    status: model-labelled

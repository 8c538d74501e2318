- id: juz-yashtamil-ala-thamaniya-wa-khamsin-hadithan
  name:
    ar: جزء يشتمل على ثمانية وخمسين حديثا
    en: Juz Yashtamil ala Thamaniya wa-Khamsin Hadithan
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 27085
      editor: نبيل سعد الدين جرار
      publisher: دار البشائر الإسلامية
      year: 1429/2008
  ids:
    openiti: 0720IbnCumarKurdi.Juz
  sources:
    - work: shamela
      at: "27085"
      for:
        - name
        - author
  review:
    status: model-labelled

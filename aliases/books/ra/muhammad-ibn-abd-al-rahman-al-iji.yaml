- id: tafsir-al-iji
  name:
    ar: تفسير الإيجي
    en: Tafsir al-Iji
  genres:
    - tafsir
  prominence: 2
  aliases:
    full-title:
      - جامع البيان في تفسير القرآن
  editions:
    - shamela: 29743
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1424/2004
      volumes: 4
  ids:
    openiti: 0905IbnCabdRahmanIjiShafici.Tafsir
  sources:
    - work: hadiyya
      at: 2/223
      for:
        - author
    - work: kahhala
      at: 10/153
      for:
        - author
  review:
    status: model-labelled

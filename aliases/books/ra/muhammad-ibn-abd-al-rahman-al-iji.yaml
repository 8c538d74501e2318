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
  ids:
    openiti: 0905IbnCabdRahmanIjiShafici.Tafsir
  review:
    status: model-labelled

- id: safwat-al-tafasir
  name:
    ar: صفوة التفاسير
    en: Safwat al-Tafasir
  genres:
    - tafsir
  prominence: 4
  editions:
    - shamela: 8967
  review:
    status: model-labelled

- id: rawai-al-bayan
  name:
    ar: روائع البيان تفسير آيات الأحكام
    en: Rawa'i al-Bayan
  genres:
    - tafsir
  prominence: 3
  aliases:
    short-title:
      - روائع البيان
  editions:
    - shamela: 12347
  review:
    status: model-labelled

- id: mukhtasar-tafsir-ibn-kathir-al-sabuni
  name:
    ar: مختصر تفسير ابن كثير
    en: Mukhtasar Tafsir Ibn Kathir
  genres:
    - tafsir
  prominence: 3
  editions:
    - shamela: 21549
  relations:
    abridgement-of:
      - tafsir-ibn-kathir
  review:
    status: model-labelled

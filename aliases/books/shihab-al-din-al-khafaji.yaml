- id: hashiyat-al-shihab
  name:
    ar: حاشية الشهاب على تفسير البيضاوي
    en: Hashiyat al-Shihab ala Tafsir al-Baydawi
  genres:
    - tafsir
  prominence: 3
  aliases:
    short-title:
      - حاشية الشهاب
    full-title:
      - عناية القاضي وكفاية الراضي
  editions:
    - shamela: 1535
  relations:
    gloss-on:
      - tafsir-al-baydawi
  review:
    status: model-labelled

- id: nasim-al-riyad
  name:
    ar: نسيم الرياض في شرح شفاء القاضي عياض
    en: Nasim al-Riyad
  genres:
    - sira
  prominence: 2
  aliases:
    short-title:
      - نسيم الرياض
  relations:
    commentary-on:
      - al-shifa-qadi-iyad
  review:
    status: model-labelled

- id: majma-al-bayan
  name:
    ar: مجمع البيان في تفسير القرآن
    en: Majma al-Bayan
  genres:
    - tafsir
  prominence: 4
  aliases:
    short-title:
      - مجمع البيان
    popular-name:
      - تفسير الطبرسي
      - تفسير مجمع البيان
  review:
    status: model-labelled

- id: amali-al-qali
  name:
    ar: أمالي القالي
    en: Amali al-Qali
  genres:
    - literature
  prominence: 3
  aliases:
    short-title:
      - الأمالي
  editions:
    - shamela: 9160
  review:
    status: model-labelled

- id: al-bari-fi-al-lugha
  name:
    ar: البارع في اللغة
    en: al-Bari fi al-Lugha
  genres:
    - dictionaries
  prominence: 2
  editions:
    - shamela: 14320
  review:
    status: model-labelled

- id: al-kamil-fi-duafa-al-rijal
  name:
    ar: الكامل في ضعفاء الرجال
    en: al-Kamil fi Du'afa al-Rijal
  genres:
    - biography
  prominence: 3
  aliases:
    short-title:
      - الكامل
      - الكامل في الضعفاء
  editions:
    - shamela: 12579
      canonical: true
      reason: The whole book; the other row holds only entries missing from the printings.
    - shamela: 5827
      editor: الحسيني
      supplement: true
  review:
    status: model-labelled

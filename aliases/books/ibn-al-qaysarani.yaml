- id: dhakhirat-al-huffaz
  name:
    ar: ذخيرة الحفاظ
    en: Dhakhirat al-Huffaz
  genres:
    - takhrij
  prominence: 2
  editions:
    - shamela: 6060
  relations:
    selection-from:
      - al-kamil-fi-duafa-al-rijal
  review:
    status: model-labelled

- id: tadhkirat-al-huffaz-ibn-al-qaysarani
  name:
    ar: تذكرة الحفاظ
    en: Tadhkirat al-Huffaz
  genres:
    - takhrij
  prominence: 1
  aliases:
    popular-name:
      - أطراف أحاديث كتاب المجروحين لابن حبان
  editions:
    - shamela: 1578
  review:
    status: model-labelled

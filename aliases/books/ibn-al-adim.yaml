- id: bughyat-al-talab
  name:
    ar: بغية الطلب في تاريخ حلب
    en: Bughyat al-Talab
  genres:
    - biography
    - history
  prominence: 3
  aliases:
    short-title:
      - بغية الطلب
  editions:
    - shamela: 10798
      editor: سهيل زكار
      canonical: true
      reason: Zakkar's edition, long the one cited.
    - shamela: 1160
      publisher: الفرقان
  review:
    status: model-labelled

- id: zubdat-al-halab
  name:
    ar: زبدة الحلب في تاريخ حلب
    en: Zubdat al-Halab
  genres:
    - history
  prominence: 2
  aliases:
    short-title:
      - زبدة الحلب
  editions:
    - shamela: 9872
  relations:
    abridgement-of:
      - bughyat-al-talab
  review:
    status: model-labelled

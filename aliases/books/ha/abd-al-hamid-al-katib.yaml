- id: risala-ila-al-kuttab
  name:
    ar: رسالة إلى الكتاب
    en: Risala ila al-Kuttab
  genres:
    - literature
  prominence: 2
  aliases:
    english-gloss:
      - Epistle to the Secretaries
  review:
    status: model-labelled

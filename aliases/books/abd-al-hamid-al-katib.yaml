- id: risala-ila-al-kuttab
  name:
    ar: رسالة إلى الكتاب
    en: Risala ila al-Kuttab
  genres:
    - literature
  prominence: 2
  review:
    status: model-labelled

- id: dirasat-fi-wilayat-al-faqih
  name:
    ar: دراسات في ولاية الفقيه
    en: Dirasat fi Wilayat al-Faqih
  genres:
    - jafari-fiqh
    - governance
  prominence: 2
  review:
    status: model-labelled

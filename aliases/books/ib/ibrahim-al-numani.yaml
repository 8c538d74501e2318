- id: mazid-fath-al-bari
  name:
    ar: مزيد فتح الباري بشرح البخاري
    en: Mazid Fath al-Bari
  genres:
    - hadith-commentary
  prominence: 1
  aliases:
    short-title:
      - مزيد فتح الباري
  editions:
    - shamela: 523
      publisher: دار عطاءات العلم
  relations:
    commentary-on:
      - sahih-al-bukhari
  sources:
    - work: shamela
      at: "523"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: najah-al-qari
  name:
    ar: نجاح القاري شرح صحيح البخاري
    en: Najah al-Qari
  genres:
    - hadith-commentary
  prominence: 1
  editions:
    - shamela: 540
      editor: شاكر محمد محمود الزيباري
  relations:
    commentary-on:
      - sahih-al-bukhari
  sources:
    - work: kahhala
      at: 6/145
      for:
        - name
        - author
  review:
    status: model-labelled

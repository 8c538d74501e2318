- id: nimat-al-bari-fi-sharh-sahih-al-imam-al-bukhari
  name:
    ar: نعمة الباري في شرح صحيح الإمام البخاري
    en: Ni'mat al-Bari fi Sharh Sahih al-Imam al-Bukhari
  genres:
    - hadith-commentary
  prominence: 1
  relations:
    commentary-on:
      - sahih-al-bukhari
  sources:
    - work: kahhala
      at: 6/53
      for:
        - name
        - author
  review:
    status: model-labelled

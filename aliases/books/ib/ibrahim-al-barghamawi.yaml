- id: anwar-al-bawariq
  name:
    ar: أنوار البوارق في ترتيب شرح المشارق
    en: Anwar al-Bawariq fi Tartib Sharh al-Mashariq
    translit: Anwār al-bawāriq fī tartīb Sharḥ al-Mashāriq
  genres:
    - hadith-commentary
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/29
      for:
        - author
    - work: kahhala
      at: 1/113
      for:
        - author
      says:
        name: أنوار البوارق في شرح ترتيب المشارق للصغاني
    - work: tdv
      at: bergamali-ibrahim
      for:
        - name
        - author
  review:
    status: model-labelled

- id: majma-al-aqaid
  name:
    ar: مجمع العقائد
    en: Majma al-Aqa'id
    translit: Majmaʻ al-ʻaqāʼid
  genres:
    - creed
  prominence: 1
  sources:
    - work: kashf
      at: 2/1602
      for:
        - name
        - author
    - work: hadiyya
      at: 1/29
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-iktifa-fi-sharh-alfaz-al-shifa
  name:
    ar: الاكتفاء في شرح ألفاظ الشفاء
    en: al-Iktifa fi Sharh Alfaz al-Shifa
    translit: al-Iktifāʼ fī sharḥ alfāẓ al-Shifāʼ
  genres:
    - sira
  prominence: 2
  relations:
    commentary-on:
      - al-shifa-qadi-iyad
  sources:
    - work: hadiyya
      at: 1/495
      for:
        - name
        - author
    - work: kahhala
      at: 5/73
      for:
        - name
        - author
    - work: tdv
      at: yemeni
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mutrib-al-sam
  name:
    ar: مطرب السمع في شرح حديث أم زرع
    en: Mutrib al-Sam fi Sharh Hadith Umm Zar
    translit: Muṭrib al-samʻ fī sharḥ ḥadīth Umm Zarʻ
  genres:
    - hadith-commentary
  prominence: 2
  sources:
    - work: kashf
      at: 2/1718
      for:
        - name
        - author
    - work: hadiyya
      at: 1/495
      for:
        - name
        - author
    - work: kahhala
      at: 5/73
      for:
        - name
        - author
  review:
    status: model-labelled

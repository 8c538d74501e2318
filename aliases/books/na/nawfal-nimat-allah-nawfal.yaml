- id: zubdat-al-sahaif
  name:
    ar: زبدة الصحائف في أصول المعارف
    en: Zubdat al-Saha'if fi Usul al-Ma'arif
    translit: Zubdat al-ṣaḥāʼif fī uṣūl al-maʻārif
  genres:
    - history
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/499
      for:
        - name
        - author
    - work: kahhala
      at: 13/124
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sawsanat-sulayman-fi-usul-al-aqaid-wa-al-adyan
  name:
    ar: سوسنة سليمان في أصول العقائد والأديان
    en: Sawsanat Sulayman fi Usul al-Aqa'id wa-l-Adyan
    translit: Sawsanat Sulaymān fī uṣūl al-ʻaqāʼid wa-al-adyān
  genres:
    - sects
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/499
      for:
        - name
        - author
    - work: idah
      at: 2/30
      for:
        - name
        - author
    - work: kahhala
      at: 13/124
      for:
        - name
        - author
  review:
    status: model-labelled

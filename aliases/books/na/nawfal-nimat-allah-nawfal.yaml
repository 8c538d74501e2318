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
        - author
      says:
        name: سوسنة سليمان في أصول العقائد والايمان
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

- id: sannajat-al-tarab-fi-taqaddumat-al-arab
  name:
    ar: صناجة الطرب في تقدمات العرب
    en: Sannajat al-Tarab fi Taqaddumat al-Arab
  genres:
    - history
  prominence: 1
  sources:
    - work: kahhala
      at: 13/124
      for:
        - name
        - author
    - work: hadiyya
      at: 2/499
      for:
        - name
        - author
    - work: idah
      at: 2/71
      for:
        - name
        - author
  review:
    status: model-labelled

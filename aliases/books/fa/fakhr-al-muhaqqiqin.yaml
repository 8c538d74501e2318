- id: idah-al-fawaid
  name:
    ar: إيضاح الفوائد
    en: Idah al-Fawa'id
  genres:
    - jafari-fiqh
  prominence: 2
  relations:
    commentary-on:
      - qawaid-al-ahkam-al-hilli
  review:
    status: model-labelled

- id: ghayat-al-sul-fi-sharh-tahdhib-al-usul
  name:
    ar: غاية السؤل في شرح تهذيب الأصول
    en: Ghayat al-Su'l fi Sharh Tahdhib al-Usul
    translit: Ghāyat al-suʼl fī sharḥ Tahdhīb al-uṣūl
  genres:
    - usul-al-fiqh
  prominence: 1
  relations:
    commentary-on:
      - tahdhib-al-wusul
  sources:
    - work: hadiyya
      at: 2/165
      for:
        - name
        - author
    - work: idah
      at: 2/139
      for:
        - name
        - author
    - work: kahhala
      at: 9/228
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-kafiya-al-wafiya
  name:
    ar: الكافية الوافية في علم الكلام
    en: al-Kafiya al-Wafiya fi Ilm al-Kalam
    translit: al-Kāfiyah al-wāfiyah fī ʻilm al-kalām
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/165
      for:
        - name
        - author
    - work: idah
      at: 2/258
      for:
        - name
        - author
    - work: kahhala
      at: 9/228
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fawh-al-itr
  name:
    ar: فوح العطر بترجيح صحة الفرض في الكعبة والحجر
    en: Fawh al-Itr bi-Tarjih Sihhat al-Fard fi al-Ka'ba wa-l-Hijr
    translit: Fawḥ al-ʻiṭr bi-tarjīḥ ṣiḥḥat al-farḍ fī al-Kaʻbah wa-al-Ḥijr
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/243
      for:
        - name
        - author
    - work: idah
      at: 2/211
      for:
        - name
        - author
    - work: kahhala
      at: 4/217
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-fath-al-mubin-fi-sharh-umm-al-barahin
  name:
    ar: الفتح المبين في شرح أم البراهين
    en: al-Fath al-Mubin fi Sharh Umm al-Barahin
    translit: al-Fatḥ al-mubīn fī sharḥ Umm al-barāhīn
  genres:
    - creed
  prominence: 1
  relations:
    commentary-on:
      - umm-al-barahin
  sources:
    - work: hadiyya
      at: 1/242
      for:
        - name
        - author
    - work: idah
      at: 2/171
      for:
        - name
        - author
    - work: kahhala
      at: 4/217
      for:
        - name
        - author
  review:
    status: model-labelled

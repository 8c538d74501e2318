- id: sharh-i-rubaiyyat-li-al-badakhshi
  name:
    ar: شرح رباعيات للبدخشي
    en: Sharh-i Ruba'iyyat li-l-Badakhshi
    translit: Sharḥ-i Rubāʻīyāt lil-Badakhshī
  language: fa
  genres:
    - sufism
    - poetry
  prominence: 2
  sources:
    - work: tdv
      at: bedahsi-sah-muhammed
      for:
        - name
        - author
  review:
    status: model-labelled

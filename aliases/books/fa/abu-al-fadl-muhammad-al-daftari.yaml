- id: dhayl-i-hasht-bihisht-li-al-daftari
  name:
    ar: ذيل هشت بهشت للدفتري
    en: Dhayl-i Hasht Bihisht li-l-Daftari
    translit: Dhayl-i Hasht bihisht lil-Daftarī
  language: fa
  genres:
    - history
  prominence: 2
  relations:
    continuation-of:
      - hasht-bihisht
  sources:
    - work: tdv
      at: ebulfazl-mehmed-efendi
      for:
        - name
        - author
  review:
    status: model-labelled

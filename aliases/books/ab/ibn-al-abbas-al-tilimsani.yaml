- id: tahqiq-al-maqal-wa-tashil-al-manal
  name:
    ar: تحقيق المقال وتسهيل المنال في شرح لامية الأفعال
    en: Tahqiq al-Maqal wa-Tashil al-Manal fi Sharh Lamiyyat al-Af'al
    translit: Taḥqīq al-maqāl wa-tashīl al-manāl fī sharḥ Lāmīyat al-afʻāl
  genres:
    - grammar
  prominence: 1
  relations:
    commentary-on:
      - lamiyyat-al-afal
  sources:
    - work: kahhala
      at: 10/121
      for:
        - name
        - author
  review:
    status: model-labelled

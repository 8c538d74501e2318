- id: mahasin-al-sharia
  name:
    ar: محاسن الشريعة
    en: Mahasin al-Shari'a
    translit: Maḥāsin al-sharīʻah
  genres:
    - shafii-fiqh
  prominence: 2
  sources:
    - work: kashf
      at: 2/1608
      for:
        - name
        - author
    - work: hadiyya
      at: 2/48
      for:
        - name
        - author
    - work: kahhala
      at: 10/308
      for:
        - name
        - author
    - work: tdv
      at: kaffal-muhammed-b-ali
      for:
        - name
        - author
  review:
    status: model-labelled

- id: jawami-al-kalim-li-al-qaffal-al-shashi
  name:
    ar: جوامع الكلم للقفال الشاشي
    en: Jawami al-Kalim li-l-Qaffal al-Shashi
    translit: Jawāmiʻ al-kalim lil-Qaffāl al-Shāshī
  genres:
    - hadith-collections
  prominence: 2
  sources:
    - work: kashf
      at: 1/611
      for:
        - name
        - author
    - work: hadiyya
      at: 2/48
      for:
        - name
        - author
  review:
    status: model-labelled

- id: dalail-al-nubuwwa-al-qaffal-al-shashi
  name:
    ar: دلائل النبوة للقفال الشاشي
    en: Dala'il al-Nubuwwa li-l-Qaffal al-Shashi
  genres:
    - sira
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/48
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kalimat-i-tayyibat
  name:
    ar: كلمات طيبات
    en: Kalimat-i Tayyibat
    translit: Kalimāt-i ṭayyibāt
  language: fa
  genres:
    - literature
  prominence: 2
  sources:
    - work: fihrist
      at: work_3295
      for:
        - name
        - author
        - language
  review:
    status: model-labelled

- id: raqaim-i-karaim
  name:
    ar: رقائم كرائم
    en: Raqa'im-i Kara'im
    translit: Raqāʼim-i karāʼim
  language: fa
  genres:
    - literature
  prominence: 2
  sources:
    - work: fihrist
      at: work_5273
      for:
        - name
        - author
        - language
  review:
    status: model-labelled

- id: ruqaat-i-alamgiri
  name:
    ar: رقعات عالمگيري
    en: Ruqa'at-i Alamgiri
  language: fa
  genres:
    - literature
  prominence: 2
  sources:
    - work: fihrist
      at: work_5373
      for:
        - name
        - author
        - language
  review:
    status: model-labelled

- id: dastur-al-amal-i-agahi
  name:
    ar: دستور العمل آگهي
    en: Dastur al-Amal-i Agahi
  language: fa
  genres:
    - governance
  prominence: 1
  sources:
    - work: fihrist
      at: work_5809
      for:
        - name
        - author
        - language
  review:
    status: model-labelled

- id: tibb-i-yusufi
  name:
    ar: طب يوسفي
    en: Tibb-i Yusufi
  language: fa
  genres:
    - medicine
  prominence: 1
  review:
    status: model-labelled

- id: badai-al-insha
  name:
    ar: بدائع الإنشاء
    en: Bada'i al-Insha
    translit: Badāʼiʻ al-inshāʼ
  language: fa
  genres:
    - literature
  prominence: 2
  sources:
    - work: fihrist
      at: work_858
      for:
        - name
        - author
        - language
  review:
    status: model-labelled

- id: dalail-al-nabd
  name:
    ar: دلائل النبض
    en: Dala'il al-Nabd
    translit: Dalāʼil al-nabḍ
  language: fa
  genres:
    - medicine
  prominence: 2
  sources:
    - work: fihrist
      at: work_21205
      for:
        - name
        - author
        - language
  review:
    status: model-labelled

- id: dalail-al-bawl
  name:
    ar: دلائل البول
    en: Dala'il al-Bawl
    translit: Dalāʼil al-bawl
  language: fa
  genres:
    - medicine
  prominence: 2
  sources:
    - work: fihrist
      at: work_8843
      for:
        - name
        - author
        - language
  review:
    status: model-labelled

- id: fawaid-i-akhyar
  name:
    ar: فوائد أخيار
    en: Fawa'id-i Akhyar
  language: fa
  genres:
    - medicine
  prominence: 1
  sources:
    - work: fihrist
      at: work_10072
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sitta-yi-daruriyya
  name:
    ar: ستة ضرورية
    en: Sitta-yi Daruriyya
  language: fa
  genres:
    - medicine
  prominence: 1
  sources:
    - work: fihrist
      at: work_21203
      for:
        - name
        - author
  review:
    status: model-labelled

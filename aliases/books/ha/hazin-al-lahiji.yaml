- id: tadhkirat-al-ahwal
  name:
    ar: تذكرة الأحوال
    en: Tadhkirat al-Ahwal
  language: fa
  genres:
    - biography
  prominence: 2
  review:
    status: model-labelled

- id: diwan-hazin-al-lahiji
  name:
    ar: ديوان حزين اللاهيجي
    en: Diwan Hazin al-Lahiji
  language: fa
  genres:
    - poetry
  prominence: 2
  sources:
    - work: fihrist
      at: work_20661
      for:
        - name
        - author
        - language
  review:
    status: model-labelled

- id: tadhkirat-al-muasirin
  name:
    ar: تذكرة المعاصرين
    en: Tadhkirat al-Mu'asirin
    translit: Tadhkirat al-muʻāṣirīn
  language: fa
  genres:
    - biography
  prominence: 2
  sources:
    - work: tdv
      at: hazin-seyh-ali
      for:
        - name
        - author
    - work: fihrist
      at: work_21925
      for:
        - name
        - author
        - language
  review:
    status: model-labelled

- id: dastur-al-uqala
  name:
    ar: دستور العقلاء
    en: Dastur al-Uqala
  language: fa
  genres:
    - governance
  prominence: 1
  sources:
    - work: fihrist
      at: work_22931
      for:
        - name
        - author
        - language
  review:
    status: model-labelled

- id: fath-al-subul
  name:
    ar: فتح السبل
    en: Fath al-Subul
  language: fa
  genres:
    - creed
  prominence: 1
  sources:
    - work: fihrist
      at: work_22213
      for:
        - name
        - author
        - language
  review:
    status: model-labelled

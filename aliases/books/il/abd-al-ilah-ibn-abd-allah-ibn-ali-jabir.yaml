- id: al-zubd-al-malih-min-kitab-al-jawab-al-sahih
  name:
    ar: الزبد المليح من كتاب الجواب الصحيح لمن بدل دين المسيح
    en: al-Zubd al-Malih min Kitab al-Jawab al-Sahih
  genres:
    - sects
  prominence: 1
  editions:
    - shamela: 30631
      year: 1445
  relations:
    selection-from:
      - al-jawab-al-sahih
  review:
    status: model-labelled

- id: qissat-al-hayat
  name:
    ar: قصة الحياة
    en: Qissat al-Hayat
  genres:
    - history
  prominence: 1
  editions:
    - shamela: 49
      year: 1442
  review:
    status: model-labelled

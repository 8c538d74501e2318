- id: khamsat-nawai
  name:
    ar: خمسة نوائي
    en: Khamsat Nawa'i
    translit: Khamsat Nawāʼī
  language: chg
  genres:
    - poetry
  prominence: 3
  note: Written in Chagatai Turkic.
  review:
    status: model-labelled

- id: muhakamat-al-lughatayn
  name:
    ar: محاكمة اللغتين
    en: Muhakamat al-Lughatayn
  language: chg
  genres:
    - philology
  prominence: 2
  note: Written in Chagatai Turkic.
  sources:
    - work: kashf
      at: 2/1611
      for:
        - name
        - author
    - work: hadiyya
      at: 1/739
      for:
        - name
        - author
  review:
    status: model-labelled

- id: majalis-al-nafais
  name:
    ar: مجالس النفائس
    en: Majalis al-Nafa'is
  language: chg
  genres:
    - biography
  prominence: 2
  note: Written in Chagatai Turkic.
  sources:
    - work: hadiyya
      at: 1/739
      for:
        - name
        - author
  review:
    status: model-labelled

- id: khamsat-nawai
  name:
    ar: خمسة نوائي
    en: Khamsat Nawa'i
    translit: Khamsat Nawāʼī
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
  genres:
    - philology
  prominence: 2
  note: Written in Chagatai Turkic.
  review:
    status: model-labelled

- id: majalis-al-nafais
  name:
    ar: مجالس النفائس
    en: Majalis al-Nafa'is
  genres:
    - biography
  prominence: 2
  note: Written in Chagatai Turkic.
  review:
    status: model-labelled

- id: al-mutlaq-wa-al-muqayyad
  name:
    ar: المطلق والمقيد
    en: al-Mutlaq wa-l-Muqayyad
  genres:
    - usul-al-fiqh
  prominence: 1
  editions:
    - shamela: 8556
  review:
    status: model-labelled

- id: daaim-al-tamkin
  name:
    ar: دعائم التمكين
    en: Da'a'im al-Tamkin
  genres:
    - general-fiqh
  prominence: 1
  editions:
    - shamela: 10223
  review:
    status: model-labelled

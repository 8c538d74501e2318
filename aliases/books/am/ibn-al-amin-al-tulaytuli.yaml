- id: al-istidrak-ala-al-istiab
  name:
    ar: الاستدراك على الاستيعاب
    en: al-Istidrak ala al-Isti'ab
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 996
  relations:
    continuation-of:
      - al-istiab
  ids:
    openiti: 0544IbnAmin.Istidrak
  review:
    status: model-labelled

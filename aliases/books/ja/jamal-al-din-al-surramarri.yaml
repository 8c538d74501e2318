- id: khasais-sayyid-al-alamin
  name:
    ar: خصائص سيد العالمين وما له من المناقب العجائب
    en: Khasa'is Sayyid al-Alamin
  genres:
    - sira
  prominence: 1
  editions:
    - shamela: 20594
  ids:
    openiti: 0776JamalDinSurramarri.KhasaisSayyidCalamin
  review:
    status: model-labelled

- id: nahj-al-rashad-fi-nazm-al-itiqad
  name:
    ar: نهج الرشاد في نظم الاعتقاد
    en: Nahj al-Rashad fi Nazm al-I'tiqad
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 13637
  ids:
    openiti: 0776JamalDinSurramarri.NahjRashad
  review:
    status: model-labelled

- id: shua-min-al-mihrab
  name:
    ar: شعاع من المحراب
    en: Shu'a min al-Mihrab
  genres:
    - compendia
  prominence: 1
  editions:
    - shamela: 20948
  review:
    status: model-labelled

- id: kayfa-dakhala-al-tatar-bilad-al-muslimin
  name:
    ar: كيف دخل التتر بلاد المسلمين
    en: Kayfa Dakhala al-Tatar Bilad al-Muslimin
  genres:
    - history
  prominence: 1
  editions:
    - shamela: 11359
      publisher: دار طيبة
      year: 1422/2001
  review:
    status: model-labelled

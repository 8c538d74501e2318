- id: shariyyat-al-ikhbar-an-allah
  name:
    ar: شرعية الإخبار عن الله بما لم يأت به قرآن ولا سنة
    en: Shar'iyyat al-Ikhbar an Allah
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 2012
  review:
    status: model-labelled

- id: waqfa-hadia-maa-al-tainin
  name:
    ar: وقفة هادئة مع الطاعنين في جماعات الدعوة
    en: Waqfa Hadi'a ma'a al-Ta'inin
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 4281
  review:
    status: model-labelled

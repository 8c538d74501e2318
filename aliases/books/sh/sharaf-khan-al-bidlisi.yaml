- id: sharafnama-sharaf-khan-al-bidlisi
  name:
    ar: شرفنامه
    en: Sharafnama
  language: fa
  genres:
    - history
  prominence: 2
  review:
    status: model-labelled

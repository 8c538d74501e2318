- id: sharafnama-sharaf-khan-al-bidlisi
  name:
    ar: شرفنامه
    en: Sharafnama
  language: fa
  genres:
    - history
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/416
      for:
        - name
        - author
  review:
    status: model-labelled

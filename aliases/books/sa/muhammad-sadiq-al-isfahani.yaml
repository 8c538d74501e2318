- id: tahqiq-al-irab
  name:
    ar: تحقيق الإعراب
    en: Tahqiq al-I'rab
    translit: Taḥqīq al-iʻrāb
  language: fa
  genres:
    - geography
  prominence: 2
  sources:
    - work: fihrist
      at: work_4594
      for:
        - name
        - author
        - language
  review:
    status: model-labelled

- id: zafarnama-sharaf-al-din-ali-al-yazdi
  name:
    ar: ظفرنامه
    en: Zafarnama
  language: fa
  genres:
    - history
  prominence: 2
  sources:
    - work: kashf
      at: 2/1120
      for:
        - name
        - author
  review:
    status: model-labelled

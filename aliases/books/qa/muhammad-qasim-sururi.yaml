- id: majma-al-furs
  name:
    ar: مجمع الفرس
    en: Majma al-Furs
    translit: Majmaʻ al-Furs
  language: fa
  genres:
    - dictionaries
  prominence: 2
  aliases:
    popular-name:
      - فرهنگ سروري
  sources:
    - work: idah
      at: 2/435
      for:
        - name
        - author
    - work: fihrist
      at: work_818
      for:
        - name
        - author
        - language
  review:
    status: model-labelled

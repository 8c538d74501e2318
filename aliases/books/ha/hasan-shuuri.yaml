- id: farhang-i-shuuri
  name:
    ar: فرهنك شعوري
    en: Farhang-i Shu'uri
  language: ota
  genres:
    - dictionaries
  prominence: 2
  aliases:
    full-title:
      - نوال الفضلاء
  sources:
    - work: idah
      at: 2/682
      for:
        - name
        - author
  review:
    status: model-labelled

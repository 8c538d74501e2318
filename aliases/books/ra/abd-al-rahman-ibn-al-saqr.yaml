- id: muntakhab-siyar-al-mustafa
  name:
    ar: منتخب سير المصطفى
    en: Muntakhab Siyar al-Mustafa
  genres:
    - sira
  prominence: 1
  sources:
    - work: kahhala
      at: 5/178
      for:
        - name
        - author
  review:
    status: model-labelled

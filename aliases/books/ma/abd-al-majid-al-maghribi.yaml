- id: al-manhal-al-faid-fi-ilm-al-faraid
  name:
    ar: المنهل الفائض في علم الفرائض
    en: al-Manhal al-Fa'id fi Ilm al-Fara'id
  genres:
    - inheritance
  prominence: 1
  sources:
    - work: kahhala
      at: 6/171
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mukhtar-fi-al-nazm-wa-l-nathr
  name:
    ar: المختار في النظم والنثر
    en: al-Mukhtar fi al-Nazm wa-l-Nathr
  genres:
    - literature
  prominence: 1
  sources:
    - work: kahhala
      at: 6/257
      for:
        - name
        - author
  review:
    status: model-labelled

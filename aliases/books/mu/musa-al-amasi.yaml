- id: makhzan-al-fiqh
  name:
    ar: مخزن الفقه
    en: Makhzan al-Fiqh
  genres:
    - hanafi-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 13/48
      for:
        - name
        - author
    - work: kashf
      at: 2/1639
      for:
        - name
        - author
  review:
    status: model-labelled

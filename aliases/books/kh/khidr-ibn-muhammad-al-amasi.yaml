- id: lubb-al-faraid
  name:
    ar: لب الفرائض
    en: Lubb al-Fara'id
  genres:
    - inheritance
  prominence: 1
  sources:
    - work: kahhala
      at: 4/102
      for:
        - name
        - author
    - work: hadiyya
      at: 1/347
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ghusun-al-usul
  name:
    ar: غصون الأصول
    en: Ghusun al-Usul
  genres:
    - usul-al-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 4/102
      for:
        - name
        - author
  review:
    status: model-labelled

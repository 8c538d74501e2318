- id: miftah-al-faid-fi-ilm-al-faraid
  name:
    ar: مفتاح الفائض في علم الفرائض
    en: Miftah al-Fa'id fi Ilm al-Fara'id
  genres:
    - inheritance
  prominence: 1
  sources:
    - work: kahhala
      at: 8/68
      for:
        - name
        - author
    - work: hadiyya
      at: 1/820
      for:
        - name
        - author
    - work: kashf
      at: 2/1768
      for:
        - name
        - author
  review:
    status: model-labelled

- id: iqd-al-ahadith-fi-ilm-al-mawarith
  name:
    ar: عقد الأحاديث في علم المواريث
    en: Iqd al-Ahadith fi Ilm al-Mawarith
  genres:
    - inheritance
  prominence: 1
  sources:
    - work: kahhala
      at: 8/68
      for:
        - name
        - author
    - work: hadiyya
      at: 1/820
      for:
        - name
        - author
  review:
    status: model-labelled

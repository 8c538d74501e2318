- id: mujarradat-al-mughannin
  name:
    ar: مجردات المغنين
    en: Mujarradat al-Mughannin
  genres:
    - literature
  prominence: 1
  sources:
    - work: kahhala
      at: 3/297
      for:
        - name
        - author
    - work: hadiyya
      at: 1/267
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-aghani-ala-al-huruf
  name:
    ar: الأغاني على الحروف
    en: al-Aghani ala al-Huruf
  genres:
    - literature
  prominence: 1
  sources:
    - work: kahhala
      at: 3/297
      for:
        - name
        - author
  review:
    status: model-labelled

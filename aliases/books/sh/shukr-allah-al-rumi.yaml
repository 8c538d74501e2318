- id: bahjat-al-tawarikh
  name:
    ar: بهجة التواريخ
    en: Bahjat al-Tawarikh
    translit: Bahjat al-tawārīkh
  language: fa
  genres:
    - history
  prominence: 2
  sources:
    - work: tdv
      at: sukrullah
      for:
        - name
        - author
  review:
    status: model-labelled

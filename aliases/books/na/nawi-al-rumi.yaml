- id: nataij-al-funun
  name:
    ar: نتائج الفنون
    en: Nata'ij al-Funun
    translit: Natāʼij al-funūn
  language: ota
  genres:
    - compendia
  prominence: 2
  sources:
    - work: kashf
      at: 2/1925
      for:
        - name
        - author
        - language
    - work: hadiyya
      at: 2/531
      for:
        - name
        - author
        - language
    - work: fihrist
      at: work_10051
      for:
        - name
        - author
        - language
  review:
    status: model-labelled

- id: muhassal-al-kalam
  name:
    ar: محصل الكلام
    en: Muhassal al-Kalam
    translit: Muḥaṣṣal al-kalām
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/531
      for:
        - name
        - author
    - work: kahhala
      at: 13/215
      for:
        - name
        - author
  review:
    status: model-labelled

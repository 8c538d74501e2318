- id: mawahib-al-rahman-fi-manaqib-al-imam-abi-hanifa-al-numan
  name:
    ar: مواهب الرحمن في مناقب الإمام أبي حنيفة النعمان
    en: Mawahib al-Rahman fi Manaqib al-Imam Abi Hanifa al-Nu'man
    translit: Mawāhib al-Raḥmān fī manāqib al-Imām Abī Ḥanīfah al-Nuʻmān
  language: ota
  genres:
    - biography
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/223
      for:
        - name
        - author
    - work: tdv
      at: manastirli-ismail-hakki
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mawaid-al-inam
  name:
    ar: موائد الإنعام في عقائد الإسلام
    en: Mawa'id al-In'am fi Aqa'id al-Islam
    translit: Mawāʼid al-inʻām fī ʻaqāʼid al-Islām
  language: ota
  genres:
    - creed
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/223
      for:
        - name
        - author
    - work: tdv
      at: manastirli-ismail-hakki
      for:
        - name
        - author
  review:
    status: model-labelled

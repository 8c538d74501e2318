- id: waqiat-i-azfari
  name:
    ar: واقعات أظفري
    en: Waqi'at-i Azfari
    translit: Wāqiʻāt-i Aẓfarī
  language: fa
  genres:
    - history
  prominence: 1
  sources:
    - work: tdv
      at: ezferi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ahkam-al-waqf-hilal-al-ray
  name:
    ar: أحكام الوقف لهلال الرأي
    en: Ahkam al-Waqf li-Hilal al-Ra'y
  genres:
    - hanafi-fiqh
  prominence: 2
  sources:
    - work: kahhala
      at: 13/152
      for:
        - name
        - author
    - work: hadiyya
      at: 2/510
      for:
        - name
        - author
    - work: kashf
      at: 1/21
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sharait-al-ahkam
  name:
    ar: شرائط الأحكام
    en: Shara'it al-Ahkam
    translit: Sharāʼiṭ al-aḥkām
  genres:
    - shafii-fiqh
  prominence: 1
  sources:
    - work: kashf
      at: 2/1030
      for:
        - name
        - author
    - work: hadiyya
      at: 1/450
      for:
        - name
        - author
    - work: kahhala
      at: 6/80
      for:
        - name
        - author
  review:
    status: model-labelled

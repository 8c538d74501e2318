- id: mabani-al-insha
  name:
    ar: مباني الإنشاء
    en: Mabani al-Insha
    translit: Mabānī al-inshāʼ
  language: ota
  genres:
    - rhetoric
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/408
      for:
        - name
        - author
    - work: kahhala
      at: 4/274
      for:
        - name
        - author
  review:
    status: model-labelled

- id: iqd-al-juman-fima-yalzam-man-waliya-al-bimaristan
  name:
    ar: عقد الجمان فيما يلزم من ولي البيمارستان
    en: Iqd al-Juman fima Yalzam Man Waliya al-Bimaristan
  genres:
    - medicine
  prominence: 1
  sources:
    - work: kahhala
      at: 6/213
      for:
        - name
        - author
    - work: hadiyya
      at: 1/636
      for:
        - name
        - author
    - work: kashf
      at: 2/1150
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tuhfat-al-muhibb-fi-al-tibb
  name:
    ar: تحفة المحب في الطب
    en: Tuhfat al-Muhibb fi al-Tibb
  genres:
    - medicine
  prominence: 1
  sources:
    - work: kahhala
      at: 6/213
      for:
        - name
        - author
    - work: hadiyya
      at: 1/636
      for:
        - name
        - author
    - work: idah
      at: 1/257
      for:
        - name
        - author
  review:
    status: model-labelled

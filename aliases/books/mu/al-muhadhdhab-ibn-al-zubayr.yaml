- id: al-ansab-li-al-muhadhdhab-ibn-al-zubayr
  name:
    ar: الأنساب للمهذب ابن الزبير
    en: al-Ansab li-l-Muhadhdhab Ibn al-Zubayr
    translit: al-Ansāb lil-Muhadhdhab Ibn al-Zubayr
  genres:
    - genealogy
  prominence: 2
  sources:
    - work: kashf
      at: 1/180
      for:
        - name
        - author
    - work: hadiyya
      at: 1/279
      for:
        - name
        - author
    - work: kahhala
      at: 3/247
      for:
        - name
        - author
  review:
    status: model-labelled

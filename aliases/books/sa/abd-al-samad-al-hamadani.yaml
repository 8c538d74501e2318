- id: bahr-al-maarif-li-abd-al-samad-al-hamadani
  name:
    ar: بحر المعارف لعبد الصمد الهمداني
    en: Bahr al-Ma'arif li-Abd al-Samad al-Hamadani
    translit: Baḥr al-maʻārif li-ʻAbd al-Ṣamad al-Hamadānī
  language: fa
  genres:
    - sufism
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/575
      for:
        - name
        - author
        - language
    - work: idah
      at: 1/166
      for:
        - name
        - author
        - language
    - work: kahhala
      at: 5/238
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hadiyyat-al-nabi-al-mustatab
  name:
    ar: هدية النبي المستطاب في علم المناظرة والآداب
    en: Hadiyyat al-Nabi al-Mustatab fi Ilm al-Munazara wa-l-Adab
  genres:
    - logic
  prominence: 1
  sources:
    - work: kahhala
      at: 4/117
      for:
        - name
        - author
  review:
    status: model-labelled

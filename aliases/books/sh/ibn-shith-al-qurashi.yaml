- id: maalim-al-kitaba-wa-maghanim-al-isaba
  name:
    ar: معالم الكتابة ومغانم الإصابة
    en: Ma'alim al-Kitaba wa-Maghanim al-Isaba
  genres:
    - literature
  prominence: 2
  sources:
    - work: kahhala
      at: 5/209
      for:
        - name
        - author
  review:
    status: model-labelled

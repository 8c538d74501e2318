- id: muin-al-nasihin
  name:
    ar: معين الناصحين
    en: Mu'in al-Nasihin
  genres:
    - piety
  prominence: 1
  sources:
    - work: kahhala
      at: 2/204
      for:
        - name
        - author
    - work: idah
      at: 2/518
      for:
        - name
        - author
  review:
    status: model-labelled

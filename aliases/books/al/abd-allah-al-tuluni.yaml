- id: kashf-al-rayb-abd-allah-al-tuluni
  name:
    ar: كشف الريب لعبد الله الطولوني
    en: Kashf al-Rayb li-Abd Allah al-Tuluni
  genres:
    - exact-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 6/69
      for:
        - name
        - author
    - work: hadiyya
      at: 1/482
      for:
        - name
        - author
    - work: idah
      at: 2/360
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-burhan-fi-al-mantiq
  name:
    ar: البرهان في المنطق
    en: al-Burhan fi al-Mantiq
  genres:
    - logic
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/222
      for:
        - author
    - work: kahhala
      at: 2/296
      for:
        - author
  review:
    status: model-labelled

- id: al-marasid-li-tabyin-al-hal-fi-al-mabadi-wa-l-maqasid
  name:
    ar: المراصد لتبيين الحال في المبادي والمقاصد
    en: al-Marasid li-Tabyin al-Hal fi al-Mabadi wa-l-Maqasid
  genres:
    - exact-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 2/296
      for:
        - name
        - author
    - work: hadiyya
      at: 1/222
      for:
        - name
        - author
  review:
    status: model-labelled

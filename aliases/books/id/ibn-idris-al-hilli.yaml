- id: al-sarair-ibn-idris-al-hilli
  name:
    ar: السرائر
    en: al-Sara'ir
    translit: al-Sarāʼir
  genres:
    - jafari-fiqh
  prominence: 3
  aliases:
    full-title:
      - السرائر الحاوي لتحرير الفتاوي
  ids:
    openiti: 0598IbnIdrisHilli.Sarair
  sources:
    - work: hadiyya
      at: 2/105
      for:
        - name
        - author
    - work: kahhala
      at: 8/229
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-idah-wa-al-tajrid
  name:
    ar: الإيضاح والتجريد
    en: al-Idah wa-l-Tajrid
    translit: al-Īḍāḥ wa-al-tajrīd
  genres:
    - hanafi-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/493
      for:
        - name
        - author
    - work: idah
      at: 1/159
      for:
        - name
        - author
    - work: kahhala
      at: 13/96
      for:
        - name
        - author
  review:
    status: model-labelled

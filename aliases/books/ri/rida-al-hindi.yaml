- id: al-mizan-al-adil-bayna-al-haqq-wa-al-batil
  name:
    ar: الميزان العادل بين الحق والباطل
    en: al-Mizan al-Adil bayna al-Haqq wa-l-Batil
    translit: al-Mīzān al-ʻādil bayna al-ḥaqq wa-al-bāṭil
  genres:
    - creed
  prominence: 1
  sources:
    - work: kahhala
      at: 4/164
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-itiqad-fi-al-tawhid
  name:
    ar: الاعتقاد في التوحيد
    en: al-I'tiqad fi al-Tawhid
    translit: al-Iʻtiqād fī al-tawḥīd
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/63
      for:
        - name
        - author
    - work: idah
      at: 2/269
      for:
        - name
        - author
    - work: kahhala
      at: 2/95
      for:
        - author
      says:
        name: الاعتقاد
  review:
    status: model-labelled

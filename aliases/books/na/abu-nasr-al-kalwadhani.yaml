- id: al-takht-fi-al-hisab-al-hindi
  name:
    ar: التخت في الحساب الهندي
    en: al-Takht fi al-Hisab al-Hindi
    translit: al-Takht fī al-ḥisāb al-Hindī
  genres:
    - exact-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/55
      for:
        - name
        - author
    - work: kahhala
      at: 10/232
      for:
        - name
        - author
  review:
    status: model-labelled

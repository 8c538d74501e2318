- id: al-hisab-ala-al-takht
  name:
    ar: الحساب على التخت بلا محو
    en: al-Hisab ala al-Takht bi-la Mahw
    translit: al-Ḥisāb ʻalá al-takht bi-lā maḥw
  genres:
    - exact-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/682
      for:
        - name
        - author
    - work: kahhala
      at: 7/24
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-takht-al-kabir-fi-al-hisab-al-hindi
  name:
    ar: التخت الكبير في الحساب الهندي
    en: al-Takht al-Kabir fi al-Hisab al-Hindi
  genres:
    - exact-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 7/24
      for:
        - author
    - work: hadiyya
      at: 1/682
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mawazin-al-adadiyya
  name:
    ar: الموازين العددية
    en: al-Mawazin al-Adadiyya
  genres:
    - exact-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 7/24
      for:
        - name
        - author
    - work: hadiyya
      at: 1/682
      for:
        - name
        - author
  review:
    status: model-labelled

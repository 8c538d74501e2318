- id: misbah-al-sari-wa-nuzhat-al-qari
  name:
    ar: مصباح الساري ونزهة القاري
    en: Misbah al-Sari wa-Nuzhat al-Qari
    translit: Miṣbāḥ al-sārī wa-nuzhat al-qārī
  genres:
    - history
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/43
      for:
        - name
        - author
    - work: idah
      at: 2/492
      for:
        - name
        - author
    - work: kahhala
      at: 1/119
      for:
        - author
      says:
        name: مصباح الساري وهداية القاري في التاريخ
  review:
    status: model-labelled

- id: hadiyyat-al-ahbab-wa-hidayat-al-tullab
  name:
    ar: هدية الأحباب وهداية الطلاب
    en: Hadiyyat al-Ahbab wa-Hidayat al-Tullab
  genres:
    - other-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 1/30
      for:
        - name
        - author
    - work: idah
      at: 2/725
      for:
        - name
        - author
  review:
    status: model-labelled

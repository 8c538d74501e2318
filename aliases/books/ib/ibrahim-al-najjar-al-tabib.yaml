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
        - name
        - author
  review:
    status: model-labelled

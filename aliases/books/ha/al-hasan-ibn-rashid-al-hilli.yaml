- id: misbah-al-muhtadin-fi-usul-al-din
  name:
    ar: مصباح المهتدين في أصول الدين
    en: Misbah al-Muhtadin fi Usul al-Din
  genres:
    - creed
  prominence: 1
  sources:
    - work: kahhala
      at: 3/224
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-jumana-al-bahiyya
  name:
    ar: الجمانة البهية
    en: al-Jumana al-Bahiyya
  genres:
    - jafari-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 3/224
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sirat-al-sultan-jalal-al-din-mankubirti
  name:
    ar: سيرة السلطان جلال الدين منكبرتي
    en: Sirat al-Sultan Jalal al-Din Mankubirti
    translit: Sīrat al-Sulṭān Jalāl al-Dīn Mankubirtī
  genres:
    - history
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/121
      for:
        - author
      says:
        name: سيرة السلطان جلال الدين الخوارزمي
    - work: kahhala
      at: 8/300
      for:
        - name
        - author
  review:
    status: model-labelled

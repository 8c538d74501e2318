- names:
    - الإيمان
    - al-Iman
  type: book
  ask:
    - al-iman-ibn-taymiyya
    - al-iman-ibn-manda
    - al-iman-abu-ubayd
    - al-iman-ibn-abi-shayba
    - al-iman-ibn-abi-umar-al-adani

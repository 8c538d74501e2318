- names:
    - الآداب
    - al-Adab
  type: book
  ask:
    - al-adab-al-bayhaqi
    - al-adab-al-shariyya
    - al-adab-ibn-abi-shayba

- names:
    - أدب القاضي
    - Adab al-Qadi
  type: book
  ask:
    - adab-al-qadi-al-khassaf
    - adab-al-qadi-ibn-al-qass

- names:
    - Adab al-Nufus
  type: book
  ask:
    - adab-al-nufus
    - adab-al-nufus-al-ajurri

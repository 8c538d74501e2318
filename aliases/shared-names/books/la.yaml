- names:
    - Лейли и Меджнун
  type: book
  ask:
    - layla-wa-majnun-nizami
    - layla-wa-majnun-fuzuli

- names:
    - لطائف المعارف
    - Lata'if al-Ma'arif
  type: book
  default: lataif-al-maarif-ibn-rajab
  others:
    - lataif-al-maarif-li-al-maghamisi
    - lataif-al-maarif-li-al-thaalibi
  reason: This book is much better known than the other of that title.

- names:
    - اللمعات
    - al-Lama'at
  type: book
  ask:
    - al-lamaat-fakhr-al-din-al-iraqi
    - al-lamaat-li-al-nursi

- names:
    - لطائف الإشارات
    - Lata'if al-Isharat
  type: book
  default: lataif-al-isharat-al-qushayri
  others:
    - lataif-al-isharat-li-badr-al-din-ibn-qadi-samawna
  reason: This book is much better known than the other of that title.

- names:
    - اللامات
    - al-Lamat
  type: book
  default: al-lamat-al-zajjaji
  others:
    - al-lamat-li-ibn-faris
    - al-lamat-li-abi-bakr-ibn-al-anbari
  reason: This book is much better known than the others of that title.

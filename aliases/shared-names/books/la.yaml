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
  reason: This book is much better known than the other of that title.

- names:
    - اللمعات
    - al-Lama'at
  type: book
  ask:
    - al-lamaat-fakhr-al-din-al-iraqi
    - al-lamaat-li-al-nursi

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
    - adab-al-qadi-al-hasan-ibn-ziyad-al-lului
    - adab-al-qadi-abu-khazim-al-qadi
    - adab-al-qadi-li-muhammad-ibn-samaa

- names:
    - Adab al-Nufus
  type: book
  ask:
    - adab-al-nufus
    - adab-al-nufus-al-ajurri

- names:
    - الأضداد
    - al-Addad
  type: book
  ask:
    - al-addad-ibn-al-anbari
    - al-addad-li-ibn-al-sikkit
    - al-addad-li-al-asmai

- names:
    - أدب الكاتب
    - Adab al-Katib
  type: book
  default: adab-al-katib
  others:
    - adab-al-katib-li-abi-bakr-ibn-al-anbari
    - adab-al-katib-li-ibn-durayd
  reason: This book is much better known than the others of that title.

- names:
    - أدب النفس
    - Adab al-Nafs
  type: book
  ask:
    - adab-al-nafs
    - adab-al-nafs-li-ahmad-ibn-al-tayyib-al-sarakhsi

- names:
    - آداب الصحبة
    - Adab al-Suhba
  type: book
  default: adab-al-suhba-al-sulami
  others:
    - adab-al-suhba-li-ahmad-ibn-ardun
  reason: This book is much better known than the other of that title.

- names:
    - آداب المريدين
    - Adab al-Muridin
  type: book
  default: adab-al-muridin-al-suhrawardi
  others:
    - adab-al-muridin-li-ibn-khafif-al-shirazi
  reason: This book is much better known than the other of that title.

- names:
    - أدب المفتي والمستفتي
    - Adab al-Mufti wa-l-Mustafti
  type: book
  default: adab-al-mufti-wa-al-mustafti
  others:
    - adab-al-mufti-wa-l-mustafti-abu-al-qasim-al-saymari
  reason: This book is much better known than the other of that title.

- names:
    - الإشراف
    - al-Ishraf
  type: book
  ask:
    - al-ishraf-ibn-al-mundhir
    - al-ishraf-abd-al-wahhab
    - al-ishraf-li-al-mufid

- names:
    - Isagoge
  type: book
  ask:
    - isaghuji
    - isaghuji-furfuriyus

- names:
    - al-Isharat al-Ilahiyya
  type: book
  ask:
    - al-isharat-al-ilahiyya-al-tawhidi
    - al-isharat-al-ilahiyya-najm-al-din-al-tufi

- names:
    - İslâm Hukuk Felsefesi
  type: book
  ask:
    - maqasid-al-sharia-ibn-ashur
    - ilm-usul-al-fiqh-khallaf

- names:
    - الاستقامة
    - al-Istiqama
  type: book
  default: al-istiqama-ibn-taymiyya
  others:
    - al-istiqama-li-al-kudami
  reason: This book is much better known than the other of that title.

- names:
    - إصلاح المنطق
    - Islah al-Mantiq
  type: book
  default: islah-al-mantiq
  others:
    - islah-al-mantiq-abu-hanifa-al-dinawari
    - islah-al-mantiq-li-abi-ali-al-dinawari
  reason: This book is much better known than the others of that title.

- names:
    - الاستذكار
    - al-Istidhkar
  type: book
  default: al-istidhkar
  others:
    - al-istidhkar-li-abi-al-faraj-al-darimi
  reason: This book is much better known than the other of that title.

- names:
    - إصلاح المال
    - Islah al-Mal
  type: book
  default: islah-al-mal
  others:
    - islah-al-mal-abu-al-hasan-al-madaini
  reason: This book is much better known than the other of that title.

- names:
    - الاستيعاب
    - al-Isti'ab
  type: book
  default: al-istiab
  others:
    - al-istiab-ibn-al-makwi
  reason: This book is much better known than the other of that title.

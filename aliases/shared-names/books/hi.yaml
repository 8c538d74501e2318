- names:
    - الهداية
    - al-Hidaya
  type: book
  default: al-hidaya-al-marghinani
  others:
    - al-hidaya-al-kalwadhani
    - al-hidaya-ila-bulugh-al-nihaya
    - al-hidaya-li-al-saduq
    - al-hidaya-li-ibn-sina
    - al-hidaya-mansur-al-faqih
  reason: Al-Hidaya alone is al-Marghinani's manual of Hanafi law.

- names:
    - الحسبة
    - al-Hisba
  type: book
  default: al-hisba-ibn-taymiyya
  others:
    - al-hisba-jamiat-al-madina-al-alamiyya
    - al-hisba-anonymous
    - al-hisba-ibn-al-mibrad
  reason: This book is much better known than the others of that title.

- names:
    - الحسبة في الإسلام
    - al-Hisba fi al-Islam
  type: book
  default: al-hisba-ibn-taymiyya
  others:
    - al-hisba-fi-al-islam-ahmad-mustafa-al-maraghi
    - al-hisba-fi-al-islam-li-muhammad-ibn-ali-al-dukkali
  reason: This book is much better known than the other of that title.

- names:
    - الحكمة
    - al-Hikma
  type: book
  ask:
    - al-hikma-li-ahmad-ibn-harb-al-naysaburi
    - al-hikma-nasir-al-umar

- names:
    - الحيل
    - al-Hiyal
  type: book
  ask:
    - al-hiyal-muhammad-al-masudi
    - al-hiyal-li-al-khassaf

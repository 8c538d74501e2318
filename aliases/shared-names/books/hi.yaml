- names:
    - الهداية
    - al-Hidaya
  type: book
  default: al-hidaya-al-marghinani
  others:
    - al-hidaya-al-kalwadhani
    - al-hidaya-ila-bulugh-al-nihaya
    - al-hidaya-li-al-saduq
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
  reason: This book is much better known than the other of that title.

- names:
    - لسان العرب
    - Lisan al-Arab
  type: book
  default: lisan-al-arab
  others:
    - lisan-al-arab-li-ibn-sina
  reason: This book is much better known than the other of that title.

- names:
    - لسان الحكام
    - Lisan al-Hukkam
  type: book
  default: lisan-al-hukkam
  others:
    - lisan-al-hukkam-li-abd-al-qadir-ibn-yusuf-ibn-al-naqib
  reason: This book is much better known than the other of that title.

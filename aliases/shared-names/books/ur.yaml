- names:
    - الأرجوزة في الطب
    - al-Urjuza fi al-Tibb
  type: book
  default: al-urjuza-fi-al-tibb
  others:
    - urjuza-fi-al-tibb-li-ibn-tufayl
  reason: This book is much better known than the other of that title.

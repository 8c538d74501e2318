- names:
    - الإبانة
    - al-Ibana
  type: book
  ask:
    - al-ibana-al-ashari
    - al-ibana-al-kubra
    - al-ibana-li-al-furani
    - al-ibana-muhammad-ibn-bayan-al-kazaruni

- names:
    - العبر
    - al-Ibar
  type: book
  ask:
    - tarikh-ibn-khaldun
    - al-ibar-fi-khabar-man-ghabar

- names:
    - عبرت نما
    - Ibratnuma
  type: book
  ask:
    - ibratnuma
    - ibratnuma-lamii-chalabi

- names:
    - الإبل
    - al-Ibil
  type: book
  ask:
    - al-ibil-al-asmai
    - al-ibil-li-abi-zayd-al-ansari
    - al-ibil-li-abi-ziyad-al-kilabi

- names:
    - الابتهاج في شرح المنهاج
    - al-Ibtihaj fi Sharh al-Minhaj
  type: book
  default: al-ibtihaj-fi-sharh-al-minhaj
  others:
    - al-ibtihaj-fi-sharh-al-minhaj-jalal-al-din-al-nasibi
  reason: This book is much better known than the other of that title.

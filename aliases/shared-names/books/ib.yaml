- names:
    - الإبانة
    - al-Ibana
  type: book
  ask:
    - al-ibana-al-ashari
    - al-ibana-al-kubra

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

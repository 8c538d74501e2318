- names:
    - الوجوه والنظائر
    - al-Wujuh wa-l-Naza'ir
  type: book
  ask:
    - al-wujuh-wa-al-nazair
    - al-wujuh-wa-al-nazair-li-al-husayn-ibn-muhammad-al-damaghani
    - al-wujuh-wa-al-nazair-li-muqatil-ibn-sulayman

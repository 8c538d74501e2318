- names:
    - الآثار
    - al-Athar
  type: book
  ask:
    - al-athar-al-shaybani
    - al-athar-abu-yusuf

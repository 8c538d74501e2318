- names:
    - الزاهر
    - al-Zahir
  type: book
  ask:
    - al-zahir-ibn-al-anbari
    - al-zahir-al-azhari

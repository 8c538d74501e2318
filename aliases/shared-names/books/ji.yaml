- names:
    - الجهاد
    - al-Jihad
  type: book
  ask:
    - al-jihad-ibn-al-mubarak
    - al-jihad-ibn-abi-asim
    - al-jihad-li-thabit-ibn-nadhir-al-qurtubi

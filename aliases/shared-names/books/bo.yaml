- names:
    - Book of Routes and Realms
  type: book
  ask:
    - al-masalik-wa-al-mamalik-al-istakhri
    - al-masalik-wa-al-mamalik-ibn-khurradadhbih

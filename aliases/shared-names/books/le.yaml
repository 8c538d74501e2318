- names:
    - Leylâ ile Mecnun
  type: book
  ask:
    - layla-wa-majnun-nizami
    - layla-wa-majnun-fuzuli

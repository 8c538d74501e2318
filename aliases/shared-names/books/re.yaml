- names:
    - Resemblances and Similitudes
  type: book
  ask:
    - al-ashbah-wa-al-nazair-al-suyuti
    - al-ashbah-wa-al-nazair-ibn-nujaym

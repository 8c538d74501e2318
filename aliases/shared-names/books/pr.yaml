- names:
    - Precision in the Principles of Rulings
  type: book
  ask:
    - al-ihkam-al-amidi
    - al-ihkam-ibn-hazm

- names:
    - Principles of Sufism
  type: book
  ask:
    - al-risala-al-qushayriyya
    - qawaid-al-tasawwuf
    - al-muntakhab-fi-usul-al-rutab

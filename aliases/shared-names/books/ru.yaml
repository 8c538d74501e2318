- names:
    - Ru'yat Allah
  type: book
  ask:
    - ruyat-allah-al-daraqutni
    - ruyat-allah-abd-al-rahman-ibn-umar-ibn-al-nahhas

- names:
    - رؤية الله
  type: book
  ask:
    - ruyat-allah-al-daraqutni
    - ruyat-allah-abd-al-rahman-ibn-umar-ibn-al-nahhas

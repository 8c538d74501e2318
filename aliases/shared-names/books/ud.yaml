- names:
    - العدة
    - al-Udda
  type: book
  ask:
    - al-udda-sharh-al-umda
    - al-udda-fi-usul-al-fiqh

- names:
    - al-Udda Sharh al-Umda
  type: book
  ask:
    - al-udda-sharh-al-umda
    - al-udda-fi-sharh-al-umda

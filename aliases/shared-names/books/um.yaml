- names:
    - العمدة
    - al-Umda
  type: book
  ask:
    - umdat-al-ahkam
    - umdat-al-fiqh
    - al-umda-ibn-rashiq
    - umdat-al-salik
    - umdat-al-qari

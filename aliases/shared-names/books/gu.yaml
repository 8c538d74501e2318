- names:
    - گل صد برگ
    - Gul-i Sad Barg
  type: book
  ask:
    - gul-i-sad-barg
    - gul-i-sad-barg-li-ismail-baligh-al-bursawi

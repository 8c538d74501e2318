- names:
    - الإيضاح
    - al-Idah
  type: book
  ask:
    - al-idah-fi-ulum-al-balagha
    - al-idah-al-adudi
    - al-idah-fi-manasik-al-hajj
    - al-idah-fi-ilal-al-nahw
    - al-idah-al-fadl-ibn-shadhan
    - al-idah-li-al-shammakhi
    - al-idah-dawud-al-zahiri
    - al-idah-li-abi-al-qasim-al-saymari
    - al-idah-rukn-al-din-al-kirmani

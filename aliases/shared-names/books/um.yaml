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
    - al-umda-li-yahya-ibn-hamza-al-alawi
    - al-umda-li-shihab-al-din-al-zuhri-al-biqai
    - al-umda-li-al-furani

- names:
    - أمهات النبي
    - Ummahat al-Nabi
  type: book
  ask:
    - ummahat-al-nabi-li-abi-al-hasan-al-madaini
    - ummahat-al-nabi

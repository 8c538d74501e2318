- names:
    - العمري
    - al-Umari
  type: author
  ask:
    - ibn-fadl-allah-al-umari
    - akram-diya-al-umari

- names:
    - محمد بن يوسف بن يعقوب
  type: author
  ask:
    - abu-umar-al-kindi
    - baha-al-din-al-janadi
    - abu-umar-al-qadi

- names:
    - محمد بن عمر بن أحمد
  type: author
  ask:
    - muhammad-ibn-umar-al-ghamri
    - shams-al-din-al-safiri

- names:
    - عبد الرحمن بن محمد بن أحمد
  type: author
  ask:
    - ibn-abi-umar-al-maqdisi
    - abd-al-rahman-al-shirbini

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

- names:
    - الرباعيات
    - Ruba'iyyat
  type: book
  default: rubaiyyat-al-khayyam
  others:
    - rubaiyyat-li-afdal-al-din-al-kashani
    - rubaiyyat-li-abd-al-qadir-bidil
    - rubaiyyat-sadi-al-shirazi
  reason: This book is much better known than the others of that title.

- names:
    - الرؤية
    - al-Ru'ya
  type: book
  default: ruyat-allah-al-daraqutni
  others:
    - al-ruya-li-al-bayhaqi
  reason: This book is much better known than the other of that title.

- names:
    - رؤوس المسائل
    - Ru'us al-Masa'il
  type: book
  ask:
    - ruus-al-masail
    - ruus-al-masail-li-al-kalwadhani
    - ruus-al-masail-li-sulaym-al-razi
    - ruus-al-masail-ibn-abi-yala
    - ruus-al-masail-al-sharif-abu-jafar-al-hashimi

- names:
    - القدر
    - al-Qadar
  type: book
  ask:
    - al-qadar-al-firyabi
    - al-qadar-ibn-wahb

- names:
    - القضاء والقدر
    - al-Qada wa-l-Qadar
  type: book
  ask:
    - al-qada-wa-al-qadar-al-bayhaqi
    - al-qada-wa-al-qadar-umar-al-ashqar

- names:
    - القوافي
    - al-Qawafi
  type: book
  ask:
    - al-qawafi-al-akhfash
    - al-qawafi-abu-yala-al-tanukhi

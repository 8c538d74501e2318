- names:
    - الأوسط
    - al-Awsat
  type: book
  ask:
    - al-mujam-al-awsat
    - al-awsat-ibn-al-mundhir
    - al-tarikh-al-awsat

- names:
    - الأوائل
    - al-Awa'il
  type: book
  ask:
    - al-awail-al-askari
    - al-awail-abu-aruba-al-harrani
    - al-awail-ibn-abi-asim
    - al-awail-al-tabarani

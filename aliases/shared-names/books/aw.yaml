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
    - al-awail-al-marzubani

- names:
    - العوامل المائة
    - al-Awamil al-Mi'a
  type: book
  default: al-awamil-al-mia
  others:
    - al-awamil-al-mia-abu-ali-al-farisi
  reason: This book is much better known than the other of that title.

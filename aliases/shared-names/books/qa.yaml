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
    - al-qada-wa-l-qadar-fakhr-al-din-al-razi

- names:
    - القوافي
    - al-Qawafi
  type: book
  ask:
    - al-qawafi-al-akhfash
    - al-qawafi-abu-yala-al-tanukhi

- names:
    - القواعد الكبرى
    - al-Qawa'id al-Kubra
  type: book
  default: qawaid-al-ahkam-fi-masalih-al-anam
  others:
    - al-qawaid-al-kubra-li-al-tufi
  reason: This book is much better known than the other of that title.

- names:
    - قواعد العقائد
    - Qawa'id al-Aqa'id
  type: book
  default: qawaid-al-aqaid-al-ghazali
  others:
    - qawaid-al-aqaid-li-nasir-al-din-al-tusi
  reason: This book is much better known than the other of that title.

- names:
    - القصيدة النونية
    - al-Qasida al-Nuniyya
  type: book
  default: nuniyyat-ibn-al-qayyim
  others:
    - al-qasida-al-nuniyya-li-khidr-bak
  reason: This book is much better known than the other of that title.

- names:
    - القواعد
    - al-Qawa'id
  type: book
  ask:
    - al-qawaid-li-al-hisni
    - al-qawaid-li-al-jajarmi

- names:
    - القلب والإبدال
    - al-Qalb wa-l-Ibdal
  type: book
  default: al-qalb-wa-al-ibdal
  others:
    - al-qalb-wa-al-ibdal-li-al-asmai
  reason: This book is much better known than the other of that title.

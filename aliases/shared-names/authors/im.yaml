- names:
    - عماد الدين الطبري
  type: author
  ask:
    - imad-al-din-al-tabari
    - al-hasan-ibn-ali-al-tabari-al-mazandarani

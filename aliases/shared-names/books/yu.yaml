- names:
    - يوسف وزليخا
    - Yusuf wa-Zulaykha
  type: book
  ask:
    - yusuf-wa-zulaykha
    - yusuf-va-zulaykha-li-hamd-allah-hamdi
    - yusuf-va-zulaykha-li-al-firdawsi
    - yusuf-va-zulaykha-li-ibn-kamal-basha
    - yusuf-wa-zulaykha-dhihni-al-baghdadi

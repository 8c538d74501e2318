- names:
    - دراسات في علوم القرآن
    - Dirasat fi Ulum al-Qur'an
  type: book
  ask:
    - dirasat-fi-ulum-al-quran-fahd-al-rumi
    - dirasat-fi-ulum-al-quran-muhammad-bakr-ismail

- names:
    - الديارات
    - al-Diyarat
  type: book
  ask:
    - al-diyarat-al-shabushti
    - al-diyarat-abu-al-faraj-al-isfahani

- names:
    - الديباج
    - al-Dibaj
  type: book
  ask:
    - al-dibaj-ishaq-ibn-ibrahim-al-khuttali
    - al-dibaj-abu-ubayda-mamar-ibn-al-muthanna
    - al-dibaj-abu-uthman-al-mazini

- names:
    - ضياء القلوب
    - Diya al-Qulub
  type: book
  default: diya-al-qulub
  others:
    - diya-al-qulub-ishaq-al-kharbuti
  reason: This book is much better known than the other of that title.

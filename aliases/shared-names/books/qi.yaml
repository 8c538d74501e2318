- names:
    - قصص الأنبياء
    - Qisas al-Anbiya
  type: book
  default: qisas-al-anbiya-ibn-kathir
  others:
    - arais-al-majalis
  reason: Ibn Kathir's is the book printed and translated under this title; al-Tha'labi's is usually cited as Ara'is al-Majalis.

- names:
    - القراءة خلف الإمام
    - al-Qira'a Khalf al-Imam
  type: book
  default: al-qiraa-khalf-al-imam-al-bukhari
  others:
    - al-qiraa-khalf-al-imam-al-bayhaqi
  reason: This book is much better known than the other of that title.

- names:
    - قيام رمضان
    - Qiyam Ramadan
  type: book
  ask:
    - qiyam-ramadan-al-muallimi
    - qiyam-ramadan-al-albani

- names:
    - قيام الليل
    - Qiyam al-Layl
  type: book
  default: mukhtasar-qiyam-al-layl
  others:
    - qiyam-al-layl-li-said-ibn-wahf
    - qiyam-al-layl-li-al-marwazi
  reason: This book is much better known than the other of that title.

- names:
    - قصة حياة
    - Qissat Hayat
  type: book
  ask:
    - qissat-hayat
    - qissat-al-hayat

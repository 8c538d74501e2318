- names:
    - قصص الأنبياء
    - Qisas al-Anbiya
  type: book
  ask:
    - qisas-al-anbiya-ibn-kathir
    - arais-al-majalis
    - qisas-al-anbiya-li-qutb-al-din-al-rawandi
    - qisas-al-anbiya-li-nimat-allah-al-jazairi
    - qisas-al-anbiya-li-ibn-al-jabbab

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

- names:
    - أخبار مكة
    - Akhbar Makka
  type: book
  ask:
    - akhbar-makka-al-azraqi
    - akhbar-makka-al-fakihi
    - akhbar-makka-li-al-waqidi

- names:
    - أخبار النساء
    - Akhbar al-Nisa
  type: book
  default: akhbar-al-nisa
  others:
    - akhbar-al-nisa-li-ibn-hajib-al-numan
  reason: This book is much better known than the other of that title.

- names:
    - أخلاق النبي
    - Akhlaq al-Nabi
  type: book
  default: akhlaq-al-nabi
  others:
    - akhlaq-al-nabi-ibn-faris
  reason: This book is much better known than the other of that title.

- names:
    - أخبار المدينة
    - Akhbar al-Madina
  type: book
  default: tarikh-al-madina-ibn-shabba
  others:
    - akhbar-al-madina-li-al-aqiqi
  reason: This book is much better known than the other of that title.

- names:
    - أخبار أبي نواس
    - Akhbar Abi Nuwas
  type: book
  ask:
    - akhbar-abi-nuwas
    - akhbar-abi-nuwas-li-ibn-manzur

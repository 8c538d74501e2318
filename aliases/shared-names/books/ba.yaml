- names:
    - البحر المحيط
    - al-Bahr al-Muhit
  type: book
  ask:
    - al-bahr-al-muhit-abu-hayyan
    - al-bahr-al-muhit-al-zarkashi

- names:
    - البحر الزخار
    - al-Bahr al-Zakhkhar
  type: book
  ask:
    - musnad-al-bazzar
    - al-bahr-al-zakhkhar-ibn-al-murtada

- names:
    - الباعث الحثيث
    - al-Ba'ith al-Hathith
  type: book
  ask:
    - al-baith-al-hathith
    - ikhtisar-ulum-al-hadith

- names:
    - البيان
    - al-Bayan
  type: book
  ask:
    - al-bayan-al-imrani
    - al-bayan-wa-al-tabyin
    - al-bayan-wa-al-tahsil
    - al-bayan-fi-tafsir-al-quran-al-khui
    - al-bayan-li-al-shahid-al-awwal
    - al-bayan-ismail-ibn-said-al-shalanji

- names:
    - بدائع البدائه
    - Bada'i al-Bada'ih
  type: book
  ask:
    - badai-al-badaih
    - badai-al-bidaya

- names:
    - البيان في تفسير القرآن
    - al-Bayan fi Tafsir al-Qur'an
  type: book
  default: al-bayan-fi-tafsir-al-quran-al-khui
  others:
    - al-bayan-fi-tafsir-al-quran-siraj-al-din-al-makhzumi-al-rifai
  reason: This book is much better known than the other of that title.

- names:
    - البدائع
    - al-Bada'i
  type: book
  default: badai-al-sanai
  others:
    - al-badai-li-zaki-mubarak
    - badai-li-sadi-al-shirazi
  reason: This book is much better known than the others of that title.

- names:
    - البارع في اللغة
    - al-Bari fi al-Lugha
  type: book
  default: al-bari-fi-al-lugha
  others:
    - al-bari-fi-al-lugha-li-al-mufaddal-ibn-salama
  reason: This book is much better known than the other of that title.

- names:
    - بحر المعارف
    - Bahr al-Ma'arif
  type: book
  ask:
    - bahr-al-maarif
    - bahr-al-maarif-li-abd-al-samad-al-hamadani

- names:
    - بصائر الدرجات
    - Basa'ir al-Darajat
  type: book
  default: basair-al-darajat
  others:
    - basair-al-darajat-li-sad-ibn-abd-allah-al-ashari-al-qummi
  reason: This book is much better known than the other of that title.

- names:
    - البعث والنشور
    - al-Ba'th wa-l-Nushur
  type: book
  default: al-bath-wa-al-nushur
  others:
    - al-bath-wa-l-nushur-ibn-abi-al-dunya
  reason: This book is much better known than the other of that title.

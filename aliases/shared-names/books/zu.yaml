- names:
    - الزهد
    - al-Zuhd
  type: book
  ask:
    - al-zuhd-ahmad
    - al-zuhd-ibn-al-mubarak
    - al-zuhd-waki
    - al-zuhd-hannad
    - al-zuhd-abu-dawud
    - al-zuhd-al-kabir
    - al-zuhd-asad-ibn-musa
    - al-zuhd-abu-hatim
    - al-zuhd-ibn-abi-al-dunya
    - al-zuhd-ibn-abi-asim
    - al-zuhd-al-muafa-ibn-imran-al-mawsili
    - al-zuhd-li-abi-hamza-al-thumali
    - al-zuhd-li-al-husayn-ibn-said-al-ahwazi

- names:
    - الزهد والرقائق
    - al-Zuhd wa al-Raqa'iq
  type: book
  default: al-zuhd-ibn-al-mubarak
  others:
    - al-zuhd-wa-al-raqaiq-al-khatib-al-baghdadi
  reason: This book is much better known than the other of that title.

- names:
    - زبدة الأسرار
    - Zubdat al-Asrar
  type: book
  ask:
    - zubdat-al-asrar-li-al-abhari
    - zubdat-al-asrar

- names:
    - زبدة التواريخ
    - Zubdat al-Tawarikh
  type: book
  ask:
    - zubdat-al-tawarikh
    - zubdat-al-tawarikh-li-mustafa-safi
    - zubdat-al-tawarikh-nur-al-haqq-al-dihlawi

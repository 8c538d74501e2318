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

- names:
    - الزهد والرقائق
    - al-Zuhd wa al-Raqa'iq
  type: book
  default: al-zuhd-ibn-al-mubarak
  others:
    - al-zuhd-wa-al-raqaiq-al-khatib-al-baghdadi
  reason: This book is much better known than the other of that title.

- names:
    - لغات القرآن
    - al-Lughat fi al-Qur'an
  type: book
  ask:
    - kitab-fihi-lughat-al-quran
    - al-lughat-fi-al-quran-ibn-hasnun

- names:
    - اللباب
    - al-Lubab
  type: book
  ask:
    - al-lubab-fi-sharh-al-kitab
    - al-lubab-fi-tahdhib-al-ansab
    - al-lubab-fi-ulum-al-kitab
    - al-lubab-al-mahamili
    - al-lubab-li-al-hadawi

- names:
    - اللمع
    - al-Luma
  type: book
  ask:
    - al-luma-fi-usul-al-fiqh
    - al-luma-fi-al-tasawwuf
    - al-luma-ibn-jinni
    - al-luma-al-ashari

- names:
    - لباب الآداب
    - Lubab al-Adab
  type: book
  ask:
    - lubab-al-adab-usama-ibn-munqidh
    - lubab-al-adab-abu-mansur-al-thaalibi

- names:
    - لب الأصول
    - Lubb al-Usul
  type: book
  default: lubb-al-usul
  others:
    - lubb-al-usul-li-zayn-al-din-ibn-nujaym
  reason: This book is much better known than the other of that title.

- names:
    - اللمع في أصول الفقه
    - al-Luma fi Usul al-Fiqh
  type: book
  default: al-luma-fi-usul-al-fiqh
  others:
    - al-luma-fi-usul-al-fiqh-li-abi-al-faraj-al-maliki
  reason: This book is much better known than the other of that title.

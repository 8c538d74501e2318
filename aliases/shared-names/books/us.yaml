- names:
    - أصول السنة
    - Usul al-Sunna
  type: book
  default: usul-al-sunna-ahmad
  others:
    - usul-al-sunna-ibn-abi-zamanin
  reason: The creed ascribed to Ahmad ibn Hanbal is the one taught under this title.

- names:
    - أصول الدين
    - Usul al-Din
  type: book
  default: usul-al-din-al-baghdadi
  others:
    - usul-al-din-jamal-al-din-al-ghaznawi
    - usul-al-din-li-al-bazdawi
  reason: This book is much better known than the others of that title.

- names:
    - أصول الإيمان
    - Usul al-Iman
  type: book
  ask:
    - usul-al-iman-ibn-abd-al-wahhab
    - usul-al-iman-ibn-baz

- names:
    - أصول الدعوة
    - Usul al-Da'wa
  type: book
  ask:
    - usul-al-dawa
    - usul-al-dawa-jamiat-al-madina-al-alamiyya

- names:
    - الأصول في النحو
    - al-Usul fi al-Nahw
  type: book
  default: al-usul-fi-al-nahw
  others:
    - usul-al-nahw-jamiat-al-madina-al-alamiyya
    - usul-al-nahw-abu-ishaq-al-shatibi
  reason: This book is much better known than the other of that title.

- names:
    - أصول الفقه
    - Usul al-Fiqh
  type: book
  ask:
    - usul-al-fiqh-li-al-muzaffar
    - usul-al-fiqh
    - usul-al-fiqh-muhammad-al-khudari-bak

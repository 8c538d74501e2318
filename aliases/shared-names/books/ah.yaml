- names:
    - أحكام القرآن
    - Ahkam al-Qur'an
  type: book
  ask:
    - ahkam-al-quran-ibn-al-arabi
    - ahkam-al-quran-al-jassas
    - ahkam-al-quran-al-harrasi
    - ahkam-al-quran-al-bayhaqi
    - ahkam-al-quran-al-tahawi
    - ahkam-al-quran-ibn-al-faras
    - ahkam-al-quran-ismail-al-qadi
    - ahkam-al-quran-bakr
    - ahkam-al-quran-li-al-qadi-abi-yala
    - ahkam-al-quran-abu-umar-al-duri
    - ahkam-al-quran-ali-ibn-musa-al-qummi
    - ahkam-al-quran-li-ali-ibn-hujr-al-sadi

- names:
    - الأحكام السلطانية
    - al-Ahkam al-Sultaniyya
  type: book
  default: al-ahkam-al-sultaniyya-al-mawardi
  others:
    - al-ahkam-al-sultaniyya-abu-yala
  reason: Al-Mawardi's is the famous book of this title; Abu Ya'la's is cited with his name.

- names:
    - أحكام العيدين
    - Ahkam al-Idayn
  type: book
  ask:
    - ahkam-al-idayn-jafar-al-firyabi
    - ahkam-al-idayn-ali-ibn-hasan-al-halabi

- names:
    - أحكام الجنائز
    - Ahkam al-Jana'iz
  type: book
  default: ahkam-al-janaiz-al-albani
  others:
    - ahkam-al-janaiz-li-al-qahtani
  reason: This book is much better known than the other of that title.

- names:
    - أحكام النساء
    - Ahkam al-Nisa
  type: book
  ask:
    - ahkam-al-nisa-li-ibn-al-jawzi
    - ahkam-al-nisa-li-al-mufid
    - ahkam-al-nisa

- names:
    - الأحكام الكبرى
    - al-Ahkam al-Kubra
  type: book
  default: al-ahkam-al-kubra-al-ishbili
  others:
    - al-ahkam-al-kubra-li-shams-al-din-ibn-abd-al-hadi
  reason: This book is much better known than the other of that title.

- names:
    - أهوال القبور
    - Ahwal al-Qubur
  type: book
  default: ahwal-al-qubur
  others:
    - ahwal-al-qubur-li-al-hisni
  reason: This book is much better known than the other of that title.

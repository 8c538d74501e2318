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

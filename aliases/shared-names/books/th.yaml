- names:
    - الثقات
    - al-Thiqat
  type: book
  default: al-thiqat-ibn-hibban
  others:
    - al-thiqat-al-ijli
    - tarikh-asma-al-thiqat
  reason: Al-Thiqat alone is Ibn Hibban's.

- names:
    - The Life of Muhammad
  type: book
  ask:
    - sirat-ibn-hisham
    - hayat-muhammad
    - sirat-ibn-ishaq

- names:
    - The Book of Asceticism
  type: book
  ask:
    - al-zuhd-ibn-al-mubarak
    - al-zuhd-ahmad

- names:
    - The Book of Renunciation
  type: book
  ask:
    - al-zuhd-ibn-al-mubarak
    - al-zuhd-ahmad

- names:
    - The Deeds of the Day and Night
  type: book
  ask:
    - amal-al-yawm-wa-al-layla-ibn-al-sunni
    - amal-al-yawm-wa-al-layla-al-nasai

- names:
    - The Great Sunan
  type: book
  ask:
    - al-sunan-al-kubra-al-bayhaqi
    - al-sunan-al-kubra-al-nasai

- names:
    - The Legal Rulings of the Quran
  type: book
  ask:
    - ahkam-al-quran-al-jassas
    - ahkam-al-quran-ibn-al-arabi

- names:
    - The Major Sunan
  type: book
  ask:
    - al-sunan-al-kubra-al-bayhaqi
    - al-sunan-al-kubra-al-nasai

- names:
    - The Method of Medicine
  type: book
  ask:
    - al-tasrif-al-zahrawi
    - hilat-al-bur

- names:
    - The Proofs of Prophethood
  type: book
  ask:
    - dalail-al-nubuwwa-al-bayhaqi
    - dalail-al-nubuwwa-abu-nuaym

- names:
    - The Victory of the Almighty
  type: book
  ask:
    - fath-al-qadir-ibn-al-humam
    - fath-al-qadir-al-shawkani

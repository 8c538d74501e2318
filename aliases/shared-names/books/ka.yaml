- names:
    - الكبائر
    - al-Kaba'ir
  type: book
  default: al-kabair-al-dhahabi
  others:
    - al-kabair-ibn-abd-al-wahhab
  reason: Al-Dhahabi's is the book printed and translated under this title.

- names:
    - الكافي
    - al-Kafi
  type: book
  ask:
    - al-kafi-al-kulayni
    - al-kafi-ibn-qudama
    - al-kafi-ibn-abd-al-barr
    - al-kafi-al-hakim-al-shahid

- names:
    - الكامل
    - al-Kamil
  type: book
  ask:
    - al-kamil-fi-al-tarikh
    - al-kamil-al-mubarrad
    - al-kamil-fi-duafa-al-rijal
    - al-kamil-fi-al-qiraat

- names:
    - الكنز
    - al-Kanz
  type: book
  ask:
    - kanz-al-daqaiq
    - kanz-al-ummal

- names:
    - كرامات الأولياء
    - Karamat al-Awliya
  type: book
  ask:
    - karamat-al-awliya-al-lalakai
    - karamat-al-awliya-abu-muhammad-al-hasan-al-khallal

- names:
    - al-Kanz al-Akbar
  type: book
  ask:
    - al-kanz-al-akbar-ibn-dawud-al-hanbali
    - al-kanz-al-akbar-taqi-al-din-ibn-qadi-ajlun

- names:
    - كشف المشكلات وإيضاح المعضلات
  type: book
  ask:
    - kashf-al-mushkilat-wa-idah-al-mudilat-li-kamal-al-din-ibn-yunus
    - al-kashf-fi-nukat-al-maani-wa-al-irab

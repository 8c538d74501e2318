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
    - al-kafi-li-al-ruyani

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
    - karamat-al-awliya-shihab-al-din-ibn-al-ajami
    - karamat-al-awliya-abu-ahmad-al-assal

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

- names:
    - كشف أسرار الباطنية
    - Kashf Asrar al-Batiniyya
  type: book
  ask:
    - kashf-asrar-al-batiniyya-wa-akhbar-al-qaramita
    - kashf-asrar-al-batiniyya-li-al-baqillani

- names:
    - كليلة ودمنة
    - Kalila wa-Dimna
  type: book
  default: kalila-wa-dimna
  others:
    - kalilah-wa-dimnah-li-qanii-al-tusi
  reason: This book is much better known than the other of that title.

- names:
    - الكشكول
    - al-Kashkul
  type: book
  default: al-kashkul-al-amili
  others:
    - kashkul-li-kalim-allah-al-jahan-abadi
  reason: This book is much better known than the other of that title.

- names:
    - الكافية الشافية
    - al-Kafiya al-Shafiya
  type: book
  ask:
    - nuniyyat-ibn-al-qayyim
    - al-kafiya-al-shafiya-li-ibn-malik

- names:
    - الكافي في الفقه
    - al-Kafi fi al-Fiqh
  type: book
  ask:
    - al-kafi-fi-al-fiqh
    - al-kafi-fi-al-fiqh-ibn-arslan-al-khuwarizmi

- names:
    - الكلمات المكنونة
    - al-Kalimat al-Maknuna
  type: book
  ask:
    - al-kalimat-al-maknuna
    - al-kalimat-al-maknuna-baha-allah

- names:
    - كشف القناع عن وجوه السماع
    - Kashf al-Qina an Wujuh al-Sama
  type: book
  ask:
    - kashf-al-qina-an-wujuh-al-sama
    - kashf-al-qina-an-wujuh-al-sama-fakhr-al-din-al-zarradi

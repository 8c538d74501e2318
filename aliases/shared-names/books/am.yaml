- names:
    - عمل اليوم والليلة
    - Amal al-Yawm wa al-Layla
  type: book
  ask:
    - amal-al-yawm-wa-al-layla-ibn-al-sunni
    - amal-al-yawm-wa-al-layla-al-nasai
    - amal-al-yawm-wa-al-layla-li-al-mamari
    - amal-al-yawm-wa-l-layla-siddiq-ibn-idris-al-madhhiji
    - amal-al-yawm-wa-l-layla-al-mundhiri

- names:
    - الأمالي
    - al-Amali
  type: book
  ask:
    - amali-al-qali
    - amali-al-murtada
    - amali-ibn-al-shajari
    - amali-ibn-al-hajib
    - al-amali-al-khamisiyya
    - amali-abi-talib
    - amali-al-mufid
    - amali-al-saduq
    - amali-al-tusi
    - al-amali-li-al-qadi-abd-al-jabbar
    - al-amali-li-abi-al-hasan-ibn-al-qazwini
    - al-amali-qiwam-al-sunna-al-asbahani
    - al-amali-li-al-dhakwani
    - al-amali-li-al-husayn-ibn-harun-al-dabbi
    - al-amali-li-abi-muslim-al-katib
    - al-amali-abu-yusuf
    - al-amali-li-al-makhladi
    - al-amali-li-abi-al-abbas-al-nami

- names:
    - الأمثال
    - al-Amthal
  type: book
  ask:
    - al-amthal-abu-ubayd
    - majma-al-amthal
    - amthal-al-arab
    - jamharat-al-amthal
    - al-amthal-zayd-ibn-rifaa
    - al-amthal-muarrij-al-sadusi
    - al-amthal-li-al-jurhumi

- names:
    - الأموال
    - al-Amwal
  type: book
  default: al-amwal-abu-ubayd
  others:
    - al-amwal-ibn-zanjawayh
  reason: Abu Ubayd's is the well-known book of this title; his student's is cited with its author's name.

- names:
    - أمثال الحديث
    - Amthal al-Hadith
  type: book
  ask:
    - amthal-al-hadith-abu-al-shaykh-al-isbahani
    - amthal-al-hadith-al-ramahurmuzi

- names:
    - الأمر بالمعروف والنهي عن المنكر
    - al-Amr bi-l-Ma'ruf wa-l-Nahy an al-Munkar
  type: book
  ask:
    - al-amr-bi-al-maruf-wa-al-nahy-an-al-munkar-abu-bakr-al-khallal
    - al-amr-bi-al-maruf-wa-al-nahy-an-al-munkar-ibn-taymiyya
    - al-amr-bi-al-maruf-wa-al-nahy-an-al-munkar-ibn-abi-al-dunya
    - al-amr-bi-al-maruf-wa-al-nahy-an-al-munkar-al-qadi-abu-yala
    - al-amr-bi-al-maruf-wa-al-nahy-an-al-munkar-abd-al-ghani-al-maqdisi

- names:
    - عمل صالح
    - Amal-i Salih
  type: book
  ask:
    - amal-i-salih
    - al-amal-al-salih-sami-muhammad

- names:
    - الأمثال والحكم
    - al-Amthal wa-l-Hikam
  type: book
  default: al-amthal-wa-al-hikam
  others:
    - al-amthal-wa-al-hikam-li-zayn-al-din-al-razi
  reason: This book is much better known than the other of that title.

- names:
    - الأمثال في القرآن
    - al-Amthal fi al-Qur'an
  type: book
  ask:
    - al-amthal-fi-al-quran
    - amthal-al-quran-li-al-mawardi
    - amthal-al-quran-li-muhadhdhab-al-din-ibn-al-khiyami
    - amthal-al-quran-abu-abd-al-rahman-al-sulami

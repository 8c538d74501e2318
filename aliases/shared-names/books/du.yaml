- names:
    - الضعفاء
    - al-Du'afa
  type: book
  ask:
    - al-duafa-al-uqayli
    - al-duafa-al-saghir
    - al-duafa-wa-al-matrukun-al-nasai
    - al-duafa-al-daraqutni
    - al-duafa-wa-al-matrukun-ibn-al-jawzi
    - al-duafa-abu-nuaym-al-isbahani
    - al-duafa-li-al-saji

- names:
    - الضعفاء والمتروكون
    - al-Du'afa wa al-Matrukun
  type: book
  ask:
    - al-duafa-wa-al-matrukun-al-nasai
    - al-duafa-wa-al-matrukun-ibn-al-jawzi
    - al-duafa-al-daraqutni
    - al-duafa-wa-al-matrukun-li-ibn-al-turkumani

- names:
    - درر الحكام
    - Durar al-Hukkam
  type: book
  ask:
    - durar-al-hukkam-ali-haydar
    - durar-al-hukkam-mulla-khusraw

- names:
    - الدعاء
    - al-Du'a
  type: book
  ask:
    - al-dua-muhammad-ibn-fudayl-al-dabbi
    - al-dua-al-husayn-al-mahamili
    - al-dua-li-ahmad-ibn-ishaq-ibn-al-buhlul

- names:
    - الدر الثمين
    - al-Durr al-Thamin
  type: book
  default: al-durr-al-thamin-mayyara
  others:
    - al-durr-al-thamin-shah-wali-allah
  reason: This book is much better known than the other of that title.

- names:
    - الدرة المضية في الرد على ابن تيمية
    - al-Durra al-Mudiyya fi al-Radd ala Ibn Taymiyya
  type: book
  default: al-durra-al-mudiyya-fi-al-radd-ala-ibn-taymiyya
  others:
    - al-durra-al-mudiyya-fi-al-radd-ala-ibn
  reason: This book is much better known than the other of that title.

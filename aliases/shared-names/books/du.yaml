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

- names:
    - الضعفاء والمتروكون
    - al-Du'afa wa al-Matrukun
  type: book
  ask:
    - al-duafa-wa-al-matrukun-al-nasai
    - al-duafa-wa-al-matrukun-ibn-al-jawzi
    - al-duafa-al-daraqutni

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

- names:
    - السيرة النبوية
    - al-Sira al-Nabawiyya
  type: book
  ask:
    - sirat-ibn-hisham
    - al-sira-al-nabawiyya-ibn-kathir
    - sirat-ibn-ishaq
    - al-sira-al-nabawiyya-al-nadwi
    - al-sira-al-nabawiyya-al-sallabi
    - al-sira-al-nabawiyya-raghib-al-sirjani
    - al-sira-al-nabawiyya-ahmad-ibn-ismail-al-ibshiti

- names:
    - السياسة
    - al-Siyasa
  type: book
  ask:
    - al-siyasa-al-shariyya-ibn-taymiyya
    - al-siyasa-al-farabi
    - siyasatnama
    - al-siyasa-ibn-sina
    - al-siyasa-al-wazir-al-maghribi

- names:
    - السياسة الشرعية
    - al-Siyasa al-Shar'iyya
  type: book
  default: al-siyasa-al-shariyya-ibn-taymiyya
  others:
    - al-siyasa-al-shariyya-jamiat-al-madina-al-alamiyya
    - al-siyasa-al-shariyya-li-dadah-junki
  reason: This book is much better known than the other of that title.

- names:
    - السير
    - al-Siyar
  type: book
  default: siyar-alam-al-nubala
  others:
    - al-siyar-abu-ishaq-al-fazari
    - al-siyar-li-al-mazati
  reason: This book is much better known than the other of that title.

- names:
    - صفة الجنة
    - Sifat al-Janna
  type: book
  ask:
    - sifat-al-janna-abu-nuaym-al-isbahani
    - sifat-al-janna-ibn-abi-al-dunya
    - sifat-al-janna-diya-al-din-al-maqdisi

- names:
    - Sihr-i Halal
  type: book
  ask:
    - sihr-i-halal
    - al-sihr-al-halal

- names:
    - Similarities and Parallels
  type: book
  ask:
    - al-ashbah-wa-al-nazair-al-suyuti
    - al-ashbah-wa-al-nazair-ibn-nujaym

- names:
    - صفة صلاة النبي
    - Sifat Salat al-Nabi
  type: book
  default: sifat-salat-al-nabi-al-albani
  others:
    - sifat-salat-al-nabi-li-al-uthaymin
  reason: This book is much better known than the other of that title.

- names:
    - سلسلة الذهب
    - Silsilat al-Dhahab
  type: book
  ask:
    - silsilat-al-dhahab-li-al-jami
    - silsilat-al-dhahab
    - silsilat-al-dhahab-li-murad-al-bukhari

- names:
    - صفة النبي
    - Sifat al-Nabi
  type: book
  ask:
    - sifat-al-nabi
    - sifat-al-nabi-abu-al-bakhtari-wahb-ibn-wahb

- names:
    - سر الأسرار
    - Sirr al-Asrar
  type: book
  ask:
    - sirr-al-asrar-al-jilani
    - sirr-al-asrar-li-abi-bakr-al-razi

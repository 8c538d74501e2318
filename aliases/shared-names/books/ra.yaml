- names:
    - الرد على الجهمية
    - al-Radd ala al-Jahmiyya
  type: book
  ask:
    - al-radd-ala-al-jahmiyya-al-darimi
    - al-radd-ala-al-jahmiyya-wa-al-zanadiqa
    - al-radd-ala-al-jahmiyya-ibn-manda
    - al-radd-ala-al-jahmiyya-li-ibn-abi-hatim
    - al-radd-ala-al-jahmiyya-li-muhammad-ibn-aslam-al-tusi
    - al-radd-ala-al-jahmiyya-li-abi-al-qasim-ibn-manda

- names:
    - الرحيق المختوم
    - al-Rahiq al-Makhtum
  type: book
  default: al-rahiq-al-makhtum
  others:
    - al-rahiq-al-makhtum-ibn-abidin
  reason: Al-Mubarakfuri's life of the Prophet is the famous book of this title.

- names:
    - الروضة
    - al-Rawda
  type: book
  ask:
    - rawdat-al-talibin
    - rawdat-al-nazir
    - al-rawda-al-bahiyya
    - al-rawda-al-nadiyya
    - al-rawda-abu-al-abbas-al-natifi

- names:
    - رحمة للعالمين
    - Rahma li-l-Alamin
  type: book
  ask:
    - rahma-li-al-alamin-muhammad-sulayman-al-mansurfuri
    - rahma-li-al-alamin-said-ibn-wahf-al-qahtani

- names:
    - رسائل فلسفية
    - Rasa'il Falsafiyya
  type: book
  ask:
    - rasail-falsafiyya-al-razi
    - rasail-falsafiyya-ibn-bajja

- names:
    - رفع اليدين في الصلاة
    - Raf al-Yadayn fi al-Salat
  type: book
  default: raf-al-yadayn-al-bukhari
  others:
    - raf-al-yadayn-fi-al-salat-ibn-qayyim-al-jawziyya
  reason: This book is much better known than the other of that title.

- names:
    - رقائق الحقائق
    - Raqa'iq al-Haqa'iq
  type: book
  ask:
    - raqaiq-al-haqaiq
    - raqaiq-al-haqaiq-ibn-al-munayyir-al-bali

- names:
    - الرد على الرافضة
    - al-Radd ala al-Rafida
  type: book
  ask:
    - al-qaddab-al-mushtahir
    - al-radd-ala-al-rafida-bishr-ibn-al-mutamir
    - al-radd-ala-al-rafida-ibn-al-aquli

- names:
    - روضة العابدين
    - Rawdat al-Abidin
  type: book
  ask:
    - rawdat-al-abidin
    - rawdat-al-abidin-li-al-karajaki

- names:
    - الرد على النصارى
    - al-Radd ala al-Nasara
  type: book
  ask:
    - al-mukhtar-fi-al-radd-ala-al-nasara
    - al-radd-ala-al-nasara-li-ibn-jazla
    - al-radd-ala-al-nasara-li-al-qasim-al-rassi

- names:
    - الرد على النحاة
    - al-Radd ala al-Nuhat
  type: book
  default: al-radd-ala-al-nuhat
  others:
    - al-radd-ala-al-nuhat-li-al-dawali
  reason: This book is much better known than the other of that title.

- names:
    - الرد على الشافعي
    - al-Radd ala al-Shafi'i
  type: book
  ask:
    - al-radd-ala-al-shafii
    - al-radd-ala-al-shafii-yahya-ibn-umar-al-kinani

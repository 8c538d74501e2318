- names:
    - العرش
    - al-Arsh
  type: book
  ask:
    - al-arsh-al-dhahabi
    - al-arsh-ibn-abi-shayba

- names:
    - الأربعون
    - al-Arba'un
  type: book
  ask:
    - al-arbaun-al-sadr-al-bakri
    - al-arbaun-muhammad-ibn-yahya-al-naysaburi
    - al-arbaun-al-muayyad-ibn-muhammad-al-tusi
    - al-arbaun-abu-bakr-ibn-al-muqri
    - al-arbaun-al-hasan-ibn-sufyan-al-nasawi
    - al-arbaun-abu-al-barakat-al-naysaburi
    - al-arbaun-muhammad-ibn-aslam-al-tusi
    - al-arbaun-li-al-kalabadhi
    - al-arbaun-li-abi-uthman-al-sabuni
    - al-arbaun-al-hakim-al-naysaburi
    - al-arbaun-li-al-qasim-ibn-al-fadl-al-thaqafi
    - al-arbaun-li-al-furawi
    - al-arbaun-shams-al-din-al-dalaji

- names:
    - الأربعون البلدانية
    - al-Arba'un al-Buldaniyya
  type: book
  ask:
    - al-arbaun-al-buldaniyya-ibn-asakir
    - al-arbaun-al-buldaniyya-abu-tahir-al-silafi
    - al-arbaun-al-buldaniyya-musafir-hajji
    - al-arbaun-al-buldaniyya-li-ibn-al-imadiyya
    - al-arbaun-al-buldaniyya-li-alam-al-din-al-birzali
    - al-arbaun-al-buldaniyya-yusuf-ibn-ahmad-al-shirazi
    - al-arbaun-al-buldaniyya-sharaf-al-din-al-wani

- names:
    - الأربعون حديثا
    - al-Arba'un Hadithan
  type: book
  ask:
    - al-arbaun-hadithan-li-al-khumayni
    - arbaun-hadithan
    - al-arbaun-hadithan-li-al-shahid-al-awwal
    - al-arbaun-al-ajurri
    - arbaun-hadithan-al-qushayri

- names:
    - الأربعين في أصول الدين
    - al-Arba'in fi Usul al-Din
  type: book
  default: al-arbain-fi-usul-al-din-al-ghazali
  others:
    - al-arbain-fi-usul-al-din-li-al-razi
  reason: This book is much better known than the other of that title.

- names:
    - العروض
    - al-Arud
  type: book
  ask:
    - al-arud-ibn-jinni
    - al-arud-li-abi-al-qasim-al-daqiqi

- names:
    - عرائس المجالس
    - Ara'is al-Majalis
  type: book
  default: arais-al-majalis
  others:
    - arais-al-majalis-li-al-mufajja-al-basri
  reason: This book is much better known than the other of that title.

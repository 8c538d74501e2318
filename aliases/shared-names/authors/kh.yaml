- names:
    - أحمد بن محمد بن إبراهيم
  type: author
  ask:
    - ibn-khallikan
    - al-thalabi
    - ahmad-ibn-muhammad-al-ashari
    - shihab-al-din-al-hinnawi

- names:
    - عبد الرحمن بن محمد بن محمد
  type: author
  ask:
    - ibn-khaldun
    - abu-sad-al-idrisi
    - abd-al-rahman-al-imadi
    - abd-al-rahman-al-miknasi-al-katib

- names:
    - الخفاجي
    - al-Khafaji
  type: author
  ask:
    - shihab-al-din-al-khafaji
    - ibn-sinan-al-khafaji

- names:
    - الخطيب
    - al-Khatib
  type: author
  default: al-khatib-al-baghdadi
  others:
    - al-khatib-al-shirbini
    - wali-al-din-al-tabrizi
    - al-khatib-al-qazwini
  reason: Outside late Shafi'i law and rhetoric, al-Khatib alone is al-Baghdadi.

- names:
    - الخطيب التبريزي
    - al-Khatib al-Tabrizi
  type: author
  ask:
    - wali-al-din-al-tabrizi
    - abu-zakariyya-al-tibrizi

- names:
    - الخضري
    - al-Khudari
  type: author
  ask:
    - muhammad-al-khudari-bak
    - muhammad-al-khudari-al-dimyati

- names:
    - الخوارزمي
    - al-Khwarizmi
  type: author
  default: muhammad-ibn-musa-al-khwarizmi
  others:
    - al-khwarizmi-al-katib
  reason: Al-Khwarizmi alone is the mathematician.

- names:
    - ابن الخياط
  type: author
  ask:
    - ibn-al-khayyat
    - abu-bakr-ibn-al-khayyat
    - ibn-al-khayyat-al-dimashqi
    - ahmad-ibn-al-khayyat-al-zukari

- names:
    - علي بن محمد بن إبراهيم
  type: author
  ask:
    - al-khazin
    - ali-ibn-muhammad-al-fazari-al-gharnati

- names:
    - ابن الدباغ
  type: author
  ask:
    - khalaf-ibn-al-qasim-ibn-al-dabbagh
    - abu-al-walid-ibn-al-dabbagh

- names:
    - محمد بن محمد بن إبراهيم
  type: author
  ask:
    - al-kharraz-al-sharishi
    - abu-abd-allah-al-saffar-al-tinmali
    - abu-al-barakat-al-balafiqi

- names:
    - محمد بن مصطفى بن حسن
  type: author
  ask:
    - muhammad-al-khudari-al-dimyati
    - haji-hasan-zada

- names:
    - محمد بن عبد الرحمن بن محمد
  type: author
  ask:
    - shams-al-din-al-sakhawi
    - ibn-azima
    - shams-al-din-al-ulaymi

- names:
    - ابن أبي شيبة
    - Ibn Abi Shayba
  type: author
  default: ibn-abi-shayba
  others:
    - muhammad-ibn-uthman-ibn-abi-shayba
    - uthman-ibn-abi-shayba
  reason: Ibn Abi Shayba alone is Abu Bakr, the compiler of the Musannaf.

- names:
    - الشاشي
    - al-Shashi
  type: author
  ask:
    - abu-ali-al-shashi
    - al-haytham-ibn-kulayb-al-shashi
    - abu-bakr-al-shashi-al-mustazhiri

- names:
    - الشاطبي
    - al-Shatibi
  type: author
  ask:
    - abu-ishaq-al-shatibi
    - abu-al-qasim-al-shatibi

- names:
    - شيخ الإسلام
    - Shaykh al-Islam
  type: author
  ask:
    - ibn-taymiyya
    - zakariyya-al-ansari
    - ibn-hajar-al-asqalani
    - abu-ismail-al-harawi
    - abu-al-suud

- names:
    - الشنقيطي
    - al-Shinqiti
  type: author
  ask:
    - muhammad-al-amin-al-shinqiti
    - muhammad-al-mukhtar-al-shinqiti
    - abd-allah-al-alawi-al-shinqiti

- names:
    - الشيرازي
    - al-Shirazi
  type: author
  default: abu-ishaq-al-shirazi
  others:
    - qutb-al-din-al-shirazi
    - mulla-sadra
    - sadi-al-shirazi
    - hafiz-al-shirazi
  reason: The others are known by their own names or styles; al-Shirazi alone is the author of al-Muhadhdhab.

- names:
    - علي بن محمد بن علي
  type: author
  ask:
    - al-sharif-al-jurjani
    - ali-al-hadi
    - al-kiya-al-harrasi
    - ibn-arraq
    - ali-ibn-muhammad-al-imrani-al-khuwarizmi
    - ibn-mulayk-al-hamawi
    - ibn-barri-al-tazi
    - al-khazzaz-al-qummi
    - ali-ibn-muhammad-al-azaji
    - ali-ibn-muhammad-al-shirwani

- names:
    - محمد بن أحمد بن علي
  type: author
  ask:
    - al-sharif-al-tilimsani
    - taqi-al-din-al-fasi
    - muhammad-ibn-ahmad-al-khalwati
    - al-minhaji-al-asyuti
    - abu-mansur-al-khayyat
    - shihab-al-din-al-nasawi
    - qutb-al-din-al-qastallani
    - najm-al-din-al-ghayti
    - abu-al-saadat-al-fakihi
    - ibn-al-rukn-al-maarri
    - abu-muslim-al-katib
    - muhammad-ibn-ahmad-al-ziftawi

- names:
    - محمد بن الحسن بن علي
  type: author
  ask:
    - al-shaykh-al-tusi
    - al-hurr-al-amili
    - nasir-al-din-al-laqqani
    - imad-al-din-al-isnawi
    - shams-al-din-al-hanafi-al-shadhili

- names:
    - أحمد بن محمد بن عمر
  type: author
  ask:
    - shihab-al-din-al-khafaji
    - abu-nasr-al-attabi
    - ibn-al-himsi
    - abu-al-abbas-al-natifi
    - ibn-abi-udhayba

- names:
    - أحمد بن محمد بن محمد
  type: author
  ask:
    - al-shihab-al-ubbadhi
    - lisan-al-din-ibn-al-shihna
    - ibn-abi-al-ashath
    - ibn-abd-al-salam-al-minufi
    - taqi-al-din-al-shumunni
    - ahmad-ibn-shukm
    - ahmad-al-akhsasi

- names:
    - ابن بابويه
  type: author
  default: al-shaykh-al-saduq
  others:
    - ali-ibn-babawayh-al-qummi
  reason: This author is much better known than the other of that name.

- names:
    - ابن المعلم
  type: author
  ask:
    - al-shaykh-al-mufid
    - ibn-al-muallim-al-wasiti

- names:
    - ابن البارزي
  type: author
  default: sharaf-al-din-ibn-al-barizi
  others:
    - najm-al-din-ibn-al-barizi
  reason: This author is much better known than the other of that name.

- names:
    - ابن شاهين
  type: author
  ask:
    - ibn-shahin
    - sibt-ibn-hajar

- names:
    - محمد بن يحيى بن علي
  type: author
  ask:
    - shams-al-din-al-lahiji
    - muhammad-ibn-yahya-al-zabidi

- names:
    - محمد بن عبد الرحمن بن علي
  type: author
  ask:
    - shams-al-din-al-alqami
    - ibn-al-saigh-al-zumurrudi

- names:
    - محمد بن الحسين بن موسى
  type: author
  ask:
    - al-sharif-al-radi
    - abu-jafar-al-hunayni

- names:
    - ابن اللبان
  type: author
  ask:
    - shams-al-din-ibn-al-labban
    - ibn-al-labban-al-faradi

- names:
    - الحسين بن محمد بن عبد الله
  type: author
  ask:
    - sharaf-al-din-al-tibi
    - al-husayn-ibn-muhammad-al-najjar

- names:
    - محمد بن محمد بن عبد الله
  type: author
  ask:
    - al-sharif-al-idrisi
    - qutb-al-din-al-khaydari
    - ibn-al-aquli
    - muhammad-hijazi-al-waiz

- names:
    - عبد الله بن محمد بن إبراهيم
  type: author
  ask:
    - ibn-abi-shayba
    - sharaf-al-din-al-wani

- names:
    - أبو بكر الرازي
    - Abu Bakr al-Razi
  type: author
  ask:
    - abu-bakr-al-razi
    - al-jassas

- names:
    - البغوي
    - al-Baghawi
  type: author
  default: al-baghawi
  others:
    - abu-al-qasim-al-baghawi
  reason: Al-Baghawi alone is the author of the Tafsir and Sharh al-Sunna.

- names:
    - البغدادي
    - al-Baghdadi
  type: author
  ask:
    - al-khatib-al-baghdadi
    - abd-al-qahir-al-baghdadi
    - abd-al-qadir-al-baghdadi
    - ismail-pasha-al-baghdadi
    - abd-al-latif-al-baghdadi
    - abu-al-barakat-al-baghdadi

- names:
    - البنا
    - البناء
    - al-Banna
  type: author
  ask:
    - hasan-al-banna
    - al-banna-al-dimyati
    - ahmad-al-saati

- names:
    - البرزنجي
    - al-Barzanji
  type: author
  default: jafar-al-barzanji
  others:
    - muhammad-ibn-rasul-al-barzanji
  reason: Al-Barzanji alone is the author of the Mawlid that bears the name.

- names:
    - البيهقي
    - al-Bayhaqi
  type: author
  default: al-bayhaqi
  others:
    - abu-al-fadl-al-bayhaqi
    - zahir-al-din-al-bayhaqi
    - ibrahim-al-bayhaqi
  reason: Outside Persian history, al-Bayhaqi alone is the hadith scholar.

- names:
    - ابن بلبان
    - Ibn Balban
  type: author
  ask:
    - ibn-balban-al-hanbali
    - ibn-balban-al-farisi

- names:
    - أحمد بن محمد بن عثمان
  type: author
  ask:
    - ibn-al-banna-al-marrakushi
    - ahmad-al-zarqa
    - ahmad-ibn-muhammad-al-khalili

- names:
    - عبد الله بن أحمد بن محمود
  type: author
  ask:
    - abu-al-barakat-al-nasafi
    - abu-al-qasim-al-kabi

- names:
    - محمد بن عبد الله بن محمد
  type: author
  ask:
    - ibn-battuta
    - al-hakim-al-naysaburi
    - abu-bakr-ibn-al-arabi
    - al-zarkashi-al-hanbali
    - ibn-nasir-al-din-al-dimashqi
    - abu-bakr-al-jawzaqi
    - muhammad-kibrit
    - abu-jafar-al-hinduwani
    - abu-abd-al-rahman-al-utaqi

- names:
    - ابن بسام
  type: author
  default: ibn-bassam-al-shantarini
  others:
    - ibn-bassam-al-baghdadi
  reason: This author is much better known than the other of that name.

- names:
    - ابن بطال
  type: author
  default: ibn-battal
  others:
    - ibn-battal-al-batalyawsi
  reason: This author is much better known than the other of that name.

- names:
    - ابن الباذش
  type: author
  ask:
    - ibn-al-badhish
    - abu-al-hasan-ibn-al-badhish

- names:
    - ابن برهان
  type: author
  ask:
    - ibn-barhan-al-ukbari
    - abu-al-fath-ibn-barhan

- names:
    - ابن السراج
  type: author
  default: abu-bakr-ibn-al-sarraj
  others:
    - ibn-al-sarraj-al-shantarini
  reason: This author is much better known than the other of that name.

- names:
    - الحسن بن علي بن خلف
  type: author
  ask:
    - al-barbahari
    - al-khatib-al-umawi

- names:
    - أبو بكر بن علي بن محمد
  type: author
  ask:
    - abu-bakr-al-haddad
    - fakhr-al-din-ibn-zahira
    - taqi-al-din-al-hariri

- names:
    - ابن جماعة
  type: author
  default: badr-al-din-ibn-jamaa
  others:
    - najm-al-din-ibn-jamaa
    - burhan-al-din-ibn-jamaa
  reason: This author is much better known than the others of that name.

- names:
    - ابن الشحنة
  type: author
  ask:
    - abd-al-barr-ibn-al-shihna
    - abu-al-fadl-ibn-al-shihna
    - abu-al-walid-ibn-al-shihna

- names:
    - عبد الله بن محمد بن عبد الله
  type: author
  ask:
    - abu-bakr-al-maliki
    - abd-allah-al-shinshawri
    - muin-al-din-al-nakzawi
    - abd-allah-al-tablawi

- names:
    - ابن بري
  type: author
  ask:
    - ibn-barri
    - ibn-barri-al-tazi

- names:
    - محمد بن إبراهيم بن محمد
  type: author
  ask:
    - baha-al-din-ibn-al-nahhas
    - ibn-al-raqqam
    - badr-al-din-al-bashtaki
    - muhammad-ibn-ibrahim-al-sibai

- names:
    - محمد بن أبي بكر بن أحمد
  type: author
  ask:
    - muhammad-ibn-abi-bakr-al-shilli
    - badr-al-din-ibn-qadi-shuhba

- names:
    - عبد الرحمن بن إبراهيم بن أحمد
  type: author
  ask:
    - baha-al-din-al-maqdisi
    - ibn-abd-al-razzaq-al-dimashqi

- names:
    - الحسن بن أحمد بن عبد الله
  type: author
  ask:
    - ibn-al-banna-al-hanbali
    - al-hasan-ibn-ahmad-akish

- names:
    - ابن عبد البر
  type: author
  default: ibn-abd-al-barr
  others:
    - ahmad-ibn-muhammad-ibn-abd-al-barr
  reason: This author is much better known than the other of that name.

- names:
    - عبد الله بن عمر بن محمد
  type: author
  ask:
    - al-baydawi
    - abd-allah-al-afyuni

- names:
    - محمد بن مصطفى بن محمد
  type: author
  ask:
    - muhammad-bayram-al-khamis
    - qadi-zada-muhammad-al-balikasri

- names:
    - أحمد بن عبد الرحمن بن أحمد
  type: author
  ask:
    - abu-bakr-al-shirazi
    - ahmad-ibn-abd-al-rahman-al-naib

- names:
    - محمد بن علي بن الحسين
  type: author
  ask:
    - muhammad-al-baqir
    - al-shaykh-al-saduq

- names:
    - أحمد بن حسين بن علي
  type: author
  ask:
    - al-bayhaqi
    - ibn-qunfudh

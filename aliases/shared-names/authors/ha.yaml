- names:
    - محمد بن علي بن الحسن
  type: author
  ask:
    - al-hakim-al-tirmidhi
    - abu-abd-allah-al-alawi
    - muhammad-ibn-ali-al-qali

- names:
    - أحمد بن علي بن محمد
  type: author
  ask:
    - ibn-hajar-al-asqalani
    - abu-al-fath-ibn-barhan
    - ibn-khatima
    - ahmad-ibn-ali-ibn-mutayr

- names:
    - أبو حنيفة
    - Abu Hanifa
  type: author
  default: abu-hanifa
  others:
    - abu-hanifa-al-dinawari
  reason: Abu Hanifa alone is the founder of the Hanafi school.

- names:
    - أبو حاتم الرازي
    - Abu Hatim al-Razi
  type: author
  default: abu-hatim-al-razi
  others:
    - abu-hatim-al-razi-al-ismaili
  reason: The hadith critic is cited far more often than the Ismaili author.

- names:
    - أبو حيان
    - Abu Hayyan
  type: author
  ask:
    - abu-hayyan-al-andalusi
    - abu-hayyan-al-tawhidi

- names:
    - الحاكم
    - al-Hakim
  type: author
  default: al-hakim-al-naysaburi
  others:
    - abu-ahmad-al-hakim
    - al-hakim-al-shahid
  reason: Al-Hakim alone is the author of al-Mustadrak.

- names:
    - الهمداني
    - al-Hamdani
  type: author
  default: abu-muhammad-al-hamdani
  others:
    - abu-firas-al-hamdani
  reason: Al-Hamdani alone is the Yemeni geographer; the poet is called Abu Firas.

- names:
    - الهروي
    - al-Harawi
  type: author
  ask:
    - abu-ismail-al-harawi
    - abu-ubayd-al-harawi
    - abu-ubayd-al-qasim-ibn-sallam
    - mulla-ali-al-qari

- names:
    - ابن عبد الحكم
    - Ibn Abd al-Hakam
  type: author
  ask:
    - abd-al-rahman-ibn-abd-al-hakam
    - abd-allah-ibn-abd-al-hakam
    - muhammad-ibn-abd-allah-ibn-abd-al-hakam

- names:
    - ابن حبيب
    - Ibn Habib
  type: author
  ask:
    - abd-al-malik-ibn-habib
    - muhammad-ibn-habib
    - ibn-habib-al-naysaburi

- names:
    - ابن حجر
    - Ibn Hajar
  type: author
  default: ibn-hajar-al-asqalani
  others:
    - ibn-hajar-al-haytami
  reason: Outside late Shafi'i law, Ibn Hajar alone is the author of Fath al-Bari.

- names:
    - محمد بن الحسن
    - Muhammad ibn al-Hasan
  type: author
  default: muhammad-ibn-al-hasan-al-shaybani
  others:
    - radi-al-din-al-astarabadhi
  reason: With nothing added, this is Abu Hanifa's student al-Shaybani.

- names:
    - أحمد بن محمد بن علي
  type: author
  ask:
    - ibn-hajar-al-haytami
    - al-fayyumi
    - ibn-al-rifa
    - ahmad-ibn-muhammad-al-shawkani
    - al-shihab-al-hijazi
    - taqi-al-din-al-adami
    - abu-bakr-al-harawi-al-darir
    - ibn-al-khayyat-al-dimashqi
    - ibn-al-mulla-al-haskafi
    - ibn-al-attar-al-dunaysiri
    - ahmad-al-suhaymi
    - shihab-al-din-al-ghunaymi

- names:
    - محمد بن محمد بن أحمد
  type: author
  ask:
    - al-hakim-al-shahid
    - abu-ahmad-al-hakim
    - ibn-al-ukhuwwa
    - sibt-al-maridini
    - al-amir-al-kabir
    - qiwam-al-din-al-kaki
    - taj-al-din-al-isfarayini
    - ibn-maryam-al-tilimsani
    - al-maqqari-al-jadd
    - muhammad-ibn-nasir-al-dari

- names:
    - محمد بن محمد بن محمد
  type: author
  ask:
    - abu-hamid-al-ghazali
    - ibn-al-jazari
    - ibn-sayyid-al-nas
    - ibn-al-hajj-al-abdari
    - ibn-nubata-al-misri
    - ibn-amir-hajj
    - najm-al-din-al-ghazzi
    - abu-al-qasim-al-nuwayri
    - badr-al-din-al-ghazzi
    - taqi-al-din-ibn-fahd
    - shams-al-din-al-manbiji
    - burhan-al-din-al-nasafi
    - abu-al-walid-ibn-al-shihna
    - abu-al-fadl-ibn-al-shihna
    - muhammad-wafa-al-shadhili
    - taqi-al-din-al-awhadi
    - jamal-al-din-al-aqsarai
    - muhammad-ibn-muhammad-al-ala-al-bukhari
    - abu-al-saadat-ibn-zahira
    - abu-yahya-ibn-asim
    - muhammad-al-bakhshi
    - muhammad-al-bulaydi
    - shams-al-din-al-khalili
    - fakhr-al-din-al-siqilli
    - muhammad-al-khanji-al-busnawi
    - ibn-bunan-al-anbari

- names:
    - محمد بن محمد بن محمد بن أحمد
  type: author
  ask:
    - abu-hamid-al-ghazali
    - ibn-sayyid-al-nas
    - al-budayri-al-dimyati
    - shams-al-din-al-dalaji

- names:
    - محمد بن يوسف بن علي
  type: author
  ask:
    - abu-hayyan-al-andalusi
    - shams-al-din-al-kirmani
    - al-salihi-al-shami

- names:
    - الحسن بن علي بن محمد
  type: author
  ask:
    - al-hasan-al-askari
    - abu-muhammad-al-jawhari
    - al-hasan-ibn-ali-al-hulwani
    - abu-ali-al-daqqaq
    - al-hasan-ibn-ali-al-tai-al-mursi
    - al-hasan-ibn-ali-al-tabari-al-mazandarani
    - hasan-bathish-al-akki
    - ibn-alawayh-al-qattan
    - abu-ali-al-masili

- names:
    - محمد بن محمد بن عبد الرحمن
  type: author
  ask:
    - al-hattab
    - ibn-imam-al-kamiliyya
    - abu-al-hasan-al-bakri-al-siddiqi
    - muhammad-al-bahnasi-al-naqshbandi
    - muhammad-ibn-muhammad-al-tilimsani

- names:
    - محمد بن الحسن بن محمد
  type: author
  ask:
    - ibn-hamdun
    - abu-abd-allah-al-fasi-al-muqri
    - muhammad-ibn-al-hasan-al-kalai
    - muhammad-al-munir-al-samannudi

- names:
    - علي بن عمر بن محمد
  type: author
  ask:
    - abu-al-hasan-al-harbi
    - abu-al-hasan-ibn-al-qazwini

- names:
    - عمر بن محمد بن علي
  type: author
  ask:
    - abu-hafs-ibn-al-zayyat
    - umar-ibn-muhammad-al-sarakhsi

- names:
    - عمر بن محمد بن عبد الله
  type: author
  ask:
    - abu-hafs-al-suhrawardi
    - abu-shuja-al-bistami
    - umar-ibn-muhammad-al-razi
    - umar-al-qalshani

- names:
    - يوسف بن محمد بن عبد الله
  type: author
  ask:
    - abu-al-hajjaj-al-balawi
    - jamal-al-din-al-mardawi

- names:
    - الحسن بن محمد بن محمد
  type: author
  ask:
    - al-hasan-al-burini
    - al-sadr-al-bakri

- names:
    - يحيى بن الحسين بن القاسم
  type: author
  default: al-hadi-ila-al-haqq
  others:
    - yahya-ibn-al-husayn-ibn-al-qasim
  reason: This author is much better known than the other of that name.

- names:
    - ابن فضال
  type: author
  ask:
    - abu-al-hasan-al-mujashii
    - al-hasan-ibn-ali-ibn-faddal
    - ali-ibn-al-hasan-ibn-faddal

- names:
    - علي بن محمد بن خلف
  type: author
  ask:
    - abu-al-hasan-al-qabisi
    - ali-ibn-muhammad-al-nayramani

- names:
    - حسن بن محمد بن علي
  type: author
  ask:
    - hasan-ibn-muhammad-al-barzanji
    - al-hasan-ibn-muhammad-al-iraqi-al-halabi

- names:
    - محمد بن يحيى بن أحمد
  type: author
  ask:
    - ibn-al-hadhdha
    - ibn-zuhra-al-tarabulusi

- names:
    - ابن حاجب النعمان
  type: author
  ask:
    - ibn-hajib-al-numan
    - abu-al-hasan-ibn-hajib-al-numan

- names:
    - محمد بن حسن بن أحمد
  type: author
  ask:
    - muhammad-ibn-hasan-al-kawakibi
    - muhammad-ibn-al-hasan-al-jalal

- names:
    - علي بن محمد بن عبد الله
  type: author
  ask:
    - abu-al-hasan-al-madaini
    - ala-al-din-ibn-abd-al-zahir

- names:
    - طبقات الحفاظ
    - Tabaqat al-Huffaz
  type: book
  ask:
    - tabaqat-al-huffaz-al-suyuti
    - tadhkirat-al-huffaz
    - tabaqat-al-huffaz-li-abi-al-walid-ibn-al-dabbagh

- names:
    - الطبقات الكبرى
    - al-Tabaqat al-Kubra
  type: book
  default: tabaqat-ibn-sad
  others:
    - al-tabaqat-al-kubra-al-sharani
  reason: With no author named, this title is Ibn Sa'd's.

- names:
    - طبقات المفسرين
    - Tabaqat al-Mufassirin
  type: book
  ask:
    - tabaqat-al-mufassirin-al-dawudi
    - tabaqat-al-mufassirin-al-suyuti
    - tabaqat-al-mufassirin-ahmad-ibn-muhammad-al-adnahwi

- names:
    - طبقات الشافعية
    - Tabaqat al-Shafi'iyya
  type: book
  ask:
    - tabaqat-al-shafiiyya-al-kubra
    - tabaqat-al-shafiiyya-ibn-qadi-shuhba
    - tabaqat-al-shafiiyyin-ibn-kathir
    - tabaqat-al-shafiiyya-li-al-isnawi
    - tabaqat-al-shafiiyya-ibn-batish
    - tabaqat-al-shafiiyya-li-ibn-sharaf-al-maqdisi
    - tabaqat-al-shafiiyya-qutb-al-din-al-khaydari
    - tabaqat-al-shafiiyya-li-ibn-hidayat-allah-al-husayni
    - tabaqat-al-shafiiyya-ibn-raslan
    - tabaqat-al-shafiiyya-sulayman-ibn-jafar-al-isnawi

- names:
    - طبقات الشعراء
    - Tabaqat al-Shu'ara
  type: book
  ask:
    - tabaqat-fuhul-al-shuara
    - tabaqat-al-shuara-ibn-al-mutazz
    - tabaqat-al-shuara-li-dibil-al-khuzai
    - tabaqat-al-shuara-badr-al-din-al-ayni

- names:
    - التبصرة
    - al-Tabsira
  type: book
  ask:
    - al-tabsira-al-lakhmi
    - al-tabsira-ibn-al-jawzi
    - al-tabsira-fi-usul-al-fiqh
    - tabsirat-al-adilla
    - al-tabsira-li-al-sawi
    - al-tabsira-li-abi-bakr-al-baydawi
    - al-tabsira-li-al-muayyad-bi-alla-al-haruni

- names:
    - التذكرة
    - al-Tadhkira
  type: book
  ask:
    - al-tadhkira-al-qurtubi
    - tadhkirat-al-huffaz
    - tadhkirat-dawud
    - al-tadhkira-al-hamduniyya
    - al-tadhkira-fi-ilm-al-haya
    - al-tadhkira-abu-abd-allah-al-humaydi

- names:
    - تذكرة الحفاظ
    - Tadhkirat al-Huffaz
  type: book
  default: tadhkirat-al-huffaz
  others:
    - tadhkirat-al-huffaz-ibn-al-qaysarani
  reason: Al-Dhahabi's is the well-known book of this title.

- names:
    - تفسير القرآن العظيم
    - Tafsir al-Qur'an al-Azim
  type: book
  default: tafsir-ibn-kathir
  others:
    - tafsir-ibn-abi-hatim
    - tafsir-al-quran-al-azim-alam-al-din-al-sakhawi
  reason: With no author named, this title is Ibn Kathir's commentary.

- names:
    - التفسير الوسيط
    - al-Tafsir al-Wasit
  type: book
  ask:
    - al-tafsir-al-wasit-tantawi
    - al-wasit-al-wahidi
    - al-tafsir-al-wasit-al-zuhayli

- names:
    - التهذيب
    - al-Tahdhib
  type: book
  ask:
    - tahdhib-al-tahdhib
    - tahdhib-al-kamal
    - tahdhib-al-lugha
    - tahdhib-al-ahkam
    - al-tahdhib-al-baghawi
    - tahdhib-al-mudawwana
    - al-tahdhib-li-nasr-ibn-ibrahim-al-maqdisi
    - al-tahdhib-abu-ali-al-zujaji-al-tabari

- names:
    - التحرير
    - كتاب التحرير
    - al-Tahrir
  type: book
  ask:
    - al-tahrir-ibn-al-humam
    - al-tahrir-wa-al-tanwir
    - tahrir-al-manqul
    - al-tahrir-al-haruni
    - al-tahrir-abu-al-abbas-al-jurjani

- names:
    - التجريد
    - al-Tajrid
  type: book
  ask:
    - tajrid-al-itiqad
    - al-tajrid-al-sarih
    - al-tajrid-al-quduri

- names:
    - التكملة
    - al-Takmila
  type: book
  ask:
    - al-takmila-li-kitab-al-sila
    - al-takmila-li-wafayat-al-naqala
    - al-takmila-wa-al-dhayl-wa-al-sila
    - al-takmila-al-farisi

- names:
    - تكملة المجموع
    - Takmilat al-Majmu
  type: book
  ask:
    - takmilat-al-majmu-al-subki
    - takmilat-al-majmu-al-mutii

- names:
    - التمهيد
    - al-Tamhid
  type: book
  default: al-tamhid-ibn-abd-al-barr
  others:
    - tamhid-al-awail
    - al-tamhid-fi-usul-al-fiqh
    - al-tamhid-al-isnawi
    - al-tamhid-fi-ilm-al-tajwid
    - al-tamhid-li-sharh-kitab-al-tawhid
  reason: Al-Tamhid alone is Ibn Abd al-Barr's commentary on the Muwatta.

- names:
    - التقريب
    - al-Taqrib
  type: book
  ask:
    - taqrib-al-tahdhib
    - matn-abi-shuja
    - al-taqrib-wa-al-taysir
    - al-taqrib-wa-al-irshad
    - al-taqrib-li-al-quduri

- names:
    - الترغيب والترهيب
    - al-Targhib wa al-Tarhib
  type: book
  default: al-targhib-wa-al-tarhib
  others:
    - al-targhib-wa-al-tarhib-al-asbahani
    - al-targhib-wa-al-tarhib-li-ibn-zanjawayh
    - al-targhib-wa-l-tarhib-abu-musa-al-madini
  reason: With no author named, this title is al-Mundhiri's.

- names:
    - التاريخ الكبير
    - al-Tarikh al-Kabir
  type: book
  default: al-tarikh-al-kabir-al-bukhari
  others:
    - tarikh-ibn-abi-khaythama
    - al-tarikh-al-kabir-li-ibn-abi-udhayba
  reason: Al-Tarikh al-Kabir alone is al-Bukhari's.

- names:
    - تاريخ المسعودي
    - Tarikh al-Mas'udi
  type: book
  ask:
    - muruj-al-dhahab
    - tarikh-al-bayhaqi

- names:
    - التسهيل
    - al-Tashil
  type: book
  ask:
    - tashil-al-fawaid
    - al-tashil-li-ulum-al-tanzil
    - al-tashil-li-badr-al-din-al-bali

- names:
    - التصريف
    - al-Tasrif
  type: book
  ask:
    - al-tasrif-al-zahrawi
    - tasrif-al-izzi
    - al-tasrif-al-mazini
    - al-tasrif-li-ali-ibn-al-hasan-al-ahmar

- names:
    - Tafsir Asma Allah al-Husna
  type: book
  ask:
    - tafsir-asma-allah-al-zajjaj
    - tafsir-asma-allah-al-husna-abd-al-rahman-al-sadi

- names:
    - التعليقات السنية على العقيدة الواسطية
    - al-Ta'liqat al-Saniyya ala al-Aqida al-Wasitiyya
  type: book
  ask:
    - al-taliqat-al-saniyya-ala-al-aqida-al-wasitiyya-muhammad-ibn-khalifa-al-tamimi
    - al-taliqat-al-saniyya-faysal-al-mubarak

- names:
    - تفسير أسماء الله الحسنى
  type: book
  ask:
    - tafsir-asma-allah-al-zajjaj
    - tafsir-asma-allah-al-husna-abd-al-rahman-al-sadi

- names:
    - تفسير سورة الفاتحة
    - Tafsir Surat al-Fatiha
  type: book
  ask:
    - tafsir-surat-al-fatiha-al-muallimi
    - tafsir-surat-al-fatiha-ibn-rajab
    - tafsir-surat-al-fatiha-li-muhammad-ibn-abd-al-wahhab

- names:
    - تنقيح التحقيق
    - Tanqih al-Tahqiq
  type: book
  ask:
    - tanqih-al-tahqiq-ibn-abd-al-hadi
    - tanqih-al-tahqiq-al-dhahabi

- names:
    - التوبة
    - al-Tawba
  type: book
  ask:
    - al-tawba-ibn-abi-al-dunya
    - al-tawba-ibn-asakir

- names:
    - توجيهات إسلامية
    - Tawjihat Islamiyya
  type: book
  ask:
    - tawjihat-islamiyya-muhammad-jamil-zinu
    - tawjihat-islamiyya-abd-allah-ibn-humayd

- names:
    - التيسير في التفسير
    - al-Taysir fi al-Tafsir
  type: book
  ask:
    - al-taysir-fi-al-tafsir
    - taysir-al-tafsir
    - taysir-al-tafsir-ibrahim-al-qattan
    - al-taysir-fi-al-tafsir-li-badr-al-din-al-ghazzi
    - al-taysir-fi-al-tafsir-li-al-qushayri
    - al-taysir-fi-al-tafsir-li-al-hasan-ibn-muhammad-al-nahwi

- names:
    - جامع البيان في تفسير القرآن
  type: book
  default: tafsir-al-tabari
  others:
    - tafsir-al-iji
  reason: This book is much better known than the other of that title.

- names:
    - Tadhkirat al-Mu'tasi
  type: book
  ask:
    - tadhkirat-al-mutasi-abd-al-razzaq-al-badr
    - tadhkirat-al-mutasi-al-suyuti

- names:
    - تفسير القرآن الكريم
    - Tafsir al-Qur'an al-Karim
  type: book
  ask:
    - tafsir-al-quran-al-karim
    - tafsir-al-quran-al-karim-li-al-muqaddam
    - tafsir-al-quran-al-karim-li-mulla-sadra

- names:
    - تفسير غريب القرآن
    - Tafsir Gharib al-Qur'an
  type: book
  default: gharib-al-quran-ibn-qutayba
  others:
    - tafsir-gharib-al-quran-li-al-kuwari
    - tafsir-gharib-al-quran-li-zayd-ibn-ali
    - tafsir-gharib-al-quran-li-al-turayhi
  reason: This book is much better known than the other of that title.

- names:
    - تأويلات القرآن
    - Ta'wilat al-Quran
  type: book
  default: tawilat-ahl-al-sunna
  others:
    - tawilat-al-quran-li-al-kashani
  reason: This book is much better known than the other of that title.

- names:
    - طوق الحمامة
    - Tawq al-Hamama
  type: book
  default: tawq-al-hamama
  others:
    - tawq-al-hamama-li-al-suyuti
  reason: This book is much better known than the other of that title.

- names:
    - تصحيفات المحدثين
    - Tashifat al-Muhaddithin
  type: book
  default: tashifat-al-muhaddithin
  others:
    - tashifat-al-muhaddithin-li-bashanfar
  reason: This book is much better known than the other of that title.

- names:
    - تاريخ الأدب العربي
    - Tarikh al-Adab al-Arabi
  type: book
  ask:
    - tarikh-al-adab-al-arabi-shawqi-dayf
    - tarikh-al-adab-al-arabi-li-brukilman

- names:
    - تعبير الرؤيا
    - Ta'bir al-Ru'ya
  type: book
  ask:
    - tabir-al-ruya-li-artamidurus
    - tabir-al-ruya

- names:
    - تهذيب الأخلاق
    - Tahdhib al-Akhlaq
  type: book
  default: tahdhib-al-akhlaq-miskawayh
  others:
    - tahdhib-al-akhlaq-li-yahya-ibn-adi
  reason: This book is much better known than the other of that title.

- names:
    - تبصرة المبتدي وتذكرة المنتهي
    - Tabsirat al-Mubtadi wa-Tadhkirat al-Muntahi
  type: book
  ask:
    - tabsirat-al-mubtadi-wa-tadhkirat-al-muntahi-li-sibt-al-khayyat
    - tabsirat-al-mubtadi-wa-tadhkirat-al-muntahi

- names:
    - تهذيب إصلاح المنطق
    - Tahdhib Islah al-Mantiq
  type: book
  default: tahdhib-islah-al-mantiq
  others:
    - tahdhib-islah-al-mantiq-al-hasan-ibn-al-muzaffar-al-naysaburi
  reason: This book is much better known than the other of that title.

- names:
    - تذكرة الأولياء
    - Tadhkirat al-Awliya
  type: book
  default: tadhkirat-al-awliya
  others:
    - tadhkirat-al-awliya-li-sinan-basha
  reason: This book is much better known than the other of that title.

- names:
    - تنبيه الغافلين
    - Tanbih al-Ghafilin
  type: book
  default: tanbih-al-ghafilin-al-samarqandi
  others:
    - tanbih-al-ghafilin-li-siraj-al-din-arzu
  reason: This book is much better known than the other of that title.

- names:
    - تذكرة الشعراء
    - Tadhkirat al-Shu'ara
  type: book
  ask:
    - tadhkirat-al-shuara
    - tadhkirat-al-shuara-li-qinali-zadah-hasan-chalabi
    - tadhkirat-al-shuara-li-arif-hikmat

- names:
    - التاريخ الصغير
    - al-Tarikh al-Saghir
  type: book
  default: al-tarikh-al-awsat
  others:
    - al-tarikh-al-saghir-li-al-ammi
  reason: This book is much better known than the other of that title.

- names:
    - تفسير آيات الأحكام
    - Tafsir Ayat al-Ahkam
  type: book
  ask:
    - tafsir-ayat-al-ahkam
    - tafsir-ayat-al-ahkam-li-al-mirza-muhammad-al-astarabadi

- names:
    - التذكرة في القراءات الثمان
    - al-Tadhkira fi al-Qira'at al-Thaman
  type: book
  default: al-tadhkira-fi-al-qiraat-al-thaman
  others:
    - al-tadhkira-fi-al-qiraat-al-thaman-li-abi-bakr-al-harawi-al-darir
  reason: This book is much better known than the other of that title.

- names:
    - طبقات القراء
    - Tabaqat al-Qurra
  type: book
  ask:
    - ghayat-al-nihaya
    - tabaqat-al-qurra-li-al-dani
    - tabaqat-al-qurra-li-khalifa-ibn-khayyat

- names:
    - تحرير التحبير
    - Tahrir al-Tahbir
  type: book
  default: tahrir-al-tahbir
  others:
    - al-tahrir-wa-al-tahbir-li-al-fakihani
  reason: This book is much better known than the other of that title.

- names:
    - تهافت الفلاسفة
    - Tahafut al-Falasifa
  type: book
  default: tahafut-al-falasifa
  others:
    - tahafut-al-falasifa-li-ala-al-din-al-tusi
    - tahafut-al-falasifa-li-khwajah-zadah-al-bursawi
  reason: This book is much better known than the others of that title.

- names:
    - التعازي
    - al-Ta'azi
  type: book
  ask:
    - al-taazi-abu-al-hasan-al-madaini
    - al-taazi-li-abi-abd-allah-al-alawi

- names:
    - التبيين لأسماء المدلسين
    - al-Tabyin li-Asma al-Mudallisin
  type: book
  default: al-tabyin-li-asma-al-mudallisin
  others:
    - al-tabyin-li-asma-al-mudallisin-al-khatib-al-baghdadi
  reason: This book is much better known than the other of that title.

- names:
    - تفسير سورة الحجرات
    - Tafsir Surat al-Hujurat
  type: book
  ask:
    - tafsir-surat-al-hujurat-li-muhammad-mustafa-al-maraghi
    - tafsir-surat-al-hujurat

- names:
    - تاج التراجم
    - Taj al-Tarajim
  type: book
  default: taj-al-tarajim
  others:
    - taj-al-tarajim-li-muhyi-al-din-ibn-arabi
  reason: This book is much better known than the other of that title.

- names:
    - تنزيه الأنبياء
    - Tanzih al-Anbiya
  type: book
  default: tanzih-al-anbiya
  others:
    - tanzih-al-anbiya-mustafa-ibn-husayn-al-baghdadi
  reason: This book is much better known than the other of that title.

- names:
    - التفسير الميسر
    - al-Tafsir al-Muyassar
  type: book
  default: al-tafsir-al-muyassar
  others:
    - al-tafsir-al-muyassar-li-said-ibn-ahmad-al-kindi
  reason: This book is much better known than the other of that title.

- names:
    - طبقات الصوفية
    - Tabaqat al-Sufiyya
  type: book
  default: tabaqat-al-sufiyya
  others:
    - tabaqat-al-sufiyya-li-abi-said-al-naqqash
  reason: This book is much better known than the other of that title.

- names:
    - تفسير الموطأ
    - Tafsir al-Muwatta
  type: book
  default: tafsir-al-muwatta
  others:
    - tafsir-al-muwatta-li-yahya-ibn-ibrahim-ibn-muzayn
  reason: This book is much better known than the other of that title.

- names:
    - تاريخ أصبهان
    - Tarikh Isbahan
  type: book
  default: tarikh-isbahan
  others:
    - tarikh-isbahan-li-yahya-ibn-abd-al-wahhab-ibn-manda
    - tarikh-isbahan-li-ibn-mardawayh
  reason: This book is much better known than the others of that title.

- names:
    - التلويح
    - al-Talwih
  type: book
  default: al-talwih
  others:
    - al-talwih-li-yahya-ibn-ali-al-hulwani
  reason: This book is much better known than the other of that title.

- names:
    - تاريخ المدينة
    - Tarikh al-Madina
  type: book
  default: tarikh-al-madina-ibn-shabba
  others:
    - tarikh-al-madina-li-al-nahrawali
  reason: This book is much better known than the other of that title.

- names:
    - التلقين في النحو
    - al-Talqin fi al-Nahw
  type: book
  ask:
    - al-talqin-fi-al-nahw
    - al-talqin-fi-al-nahw-ibn-jinni

- names:
    - طبقات الفقهاء
    - Tabaqat al-Fuqaha
  type: book
  default: tabaqat-al-fuqaha-al-shirazi
  others:
    - tabaqat-al-fuqaha-li-muhammad-ibn-abd-al-malik-al-hamadhani
  reason: This book is much better known than the other of that title.

- names:
    - تاريخ بيت المقدس
    - Tarikh Bayt al-Maqdis
  type: book
  ask:
    - tarikh-bayt-al-maqdis
    - tarikh-bayt-al-maqdis-li-al-rumayli

- names:
    - تقريب التفسير
    - Taqrib al-Tafsir
  type: book
  ask:
    - al-taqrib-fi-al-tafsir-li-abi-mansur-al-azhari
    - taqrib-al-tafsir

- names:
    - التلقين
    - al-Talqin
  type: book
  default: al-talqin
  others:
    - al-talqin-li-ibn-suraqa-al-amiri
  reason: This book is much better known than the other of that title.

- names:
    - طبقات علماء إفريقية
    - Tabaqat Ulama Ifriqiya
  type: book
  default: tabaqat-ulama-ifriqiya
  others:
    - tabaqat-ulama-ifriqiya-muhammad-ibn-harith-al-khushani
  reason: This book is much better known than the other of that title.

- names:
    - الطبقات
    - al-Tabaqat
  type: book
  ask:
    - al-tabaqat-al-nasai
    - al-tabaqat-sharaf-al-din-ibn-zayn-al-abidin-al-ansari

- names:
    - تقويم اللسان
    - Taqwim al-Lisan
  type: book
  default: taqwim-al-lisan
  others:
    - taqwim-al-lisan-ibn-durayd
  reason: This book is much better known than the other of that title.

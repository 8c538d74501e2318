- names:
    - طبقات الحفاظ
    - Tabaqat al-Huffaz
  type: book
  ask:
    - tabaqat-al-huffaz-al-suyuti
    - tadhkirat-al-huffaz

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

- names:
    - طبقات الشعراء
    - Tabaqat al-Shu'ara
  type: book
  ask:
    - tabaqat-fuhul-al-shuara
    - tabaqat-al-shuara-ibn-al-mutazz

- names:
    - التبصرة
    - al-Tabsira
  type: book
  ask:
    - al-tabsira-al-lakhmi
    - al-tabsira-ibn-al-jawzi
    - al-tabsira-fi-usul-al-fiqh
    - tabsirat-al-adilla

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

- names:
    - الترغيب والترهيب
    - al-Targhib wa al-Tarhib
  type: book
  default: al-targhib-wa-al-tarhib
  others:
    - al-targhib-wa-al-tarhib-al-asbahani
  reason: With no author named, this title is al-Mundhiri's.

- names:
    - التاريخ الكبير
    - al-Tarikh al-Kabir
  type: book
  default: al-tarikh-al-kabir-al-bukhari
  others:
    - tarikh-ibn-abi-khaythama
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

- names:
    - التصريف
    - al-Tasrif
  type: book
  ask:
    - al-tasrif-al-zahrawi
    - tasrif-al-izzi
    - al-tasrif-al-mazini

- names:
    - Tafsir Asma Allah al-Husna
  type: book
  ask:
    - tafsir-asma-allah-al-zajjaj
    - tafsir-asma-allah-al-husna-abd-al-rahman-al-sadi

- names:
    - التعليقات السنية على العقيدة الواسطية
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

- names:
    - تفسير غريب القرآن
    - Tafsir Gharib al-Qur'an
  type: book
  default: gharib-al-quran-ibn-qutayba
  others:
    - tafsir-gharib-al-quran-li-al-kuwari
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
    - تعزية المسلم عن أخيه
  type: book
  ask:
    - taziyat-al-muslim
    - taziyat-al-muslim-an-akhihi

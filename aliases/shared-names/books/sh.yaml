- names:
    - شرح العقيدة الطحاوية
    - شرح الطحاوية
    - Sharh al-Aqida al-Tahawiyya
    - Sharh al-Tahawiyya
  type: book
  default: sharh-al-tahawiyya-ibn-abi-al-izz
  others:
    - sharh-al-tahawiyya-al-maydani
    - sharh-al-tahawiyya-al-barrak
    - ithaf-al-sail
    - sharh-al-tahawiyya-al-rajihi
    - sharh-al-tahawiyya-al-hawali
    - sharh-al-tahawiyya-ibn-jibrin
    - sharh-al-tahawiyya-khalid-al-muslih
    - sharh-al-aqida-al-tahawiyya-yusuf-al-ghufays
    - sharh-al-aqida-al-tahawiyya-abd-al-rahim-al-sulami
    - sharh-al-aqida-al-tahawiyya-li-nasir-al-aql
  reason: Ibn Abi al-Izz's commentary is the one printed and cited under this title; later ones carry their authors' names.

- names:
    - شرح العقيدة الواسطية
    - Sharh al-Aqida al-Wasitiyya
  type: book
  ask:
    - sharh-al-wasitiyya-ibn-uthaymin
    - sharh-al-wasitiyya-harras
    - sharh-al-aqida-al-wasitiyya-abd-al-rahim-al-sulami
    - sharh-al-aqida-al-wasitiyya-li-al-ghunayman
    - sharh-al-aqida-al-wasitiyya-li-al-khudayr
    - sharh-al-aqida-al-wasitiyya-li-khalid-al-muslih
    - sharh-al-aqida-al-wasitiyya-li-ibn-wahf

- names:
    - شرح الأربعين النووية
    - Sharh al-Arba'in al-Nawawiyya
  type: book
  ask:
    - sharh-al-arbain-ibn-daqiq-al-id
    - sharh-al-arbain-ibn-uthaymin
    - sharh-al-arbain-al-abbad
    - sharh-al-arbain-atiyya-salim
    - sharh-al-arbain-al-khudayr
    - sharh-al-arbain-al-munawi

- names:
    - الشرح الكبير
    - al-Sharh al-Kabir
  type: book
  ask:
    - al-sharh-al-kabir-ala-al-muqni
    - al-sharh-al-kabir-al-dardir
    - fath-al-aziz

- names:
    - شرح السنة
    - Sharh al-Sunna
  type: book
  ask:
    - sharh-al-sunna-al-baghawi
    - sharh-al-sunna-al-barbahari
    - sharh-al-sunna-al-muzani

- names:
    - شرح ديوان الحماسة
    - Sharh Diwan al-Hamasa
  type: book
  ask:
    - sharh-diwan-al-hamasa-al-marzuqi
    - sharh-diwan-al-hamasa-al-tibrizi

- names:
    - الشفاء
    - كتاب الشفاء
    - الشفا
    - al-Shifa
    - Kitab al-Shifa
  type: book
  ask:
    - al-shifa-qadi-iyad
    - al-shifa-ibn-sina

- names:
    - شرح البيقونية
    - Sharh al-Bayquniyya
  type: book
  ask:
    - sharh-al-bayquniyya-muhammad-hasan-abd-al-ghaffar
    - sharh-al-bayquniyya-usama-sulayman

- names:
    - شرح التدمرية
    - Sharh al-Tadmuriyya
  type: book
  ask:
    - sharh-al-tadmuriyya-muhammad-ibn-khalifa-al-tamimi
    - sharh-al-tadmuriyya-muhammad-ibn-abd-al-rahman-al-khumayyis
    - sharh-al-tadmuriyya-nasir-al-aql

- names:
    - شرح ثلاثة الأصول
    - Sharh Thalathat al-Usul
  type: book
  ask:
    - sharh-thalathat-al-usul-ibn-uthaymin
    - sharh-thalathat-al-usul-ibn-baz
    - sharh-thalathat-al-usul-li-salih-al-fawzan
    - sharh-thalathat-al-usul-li-khalid-al-muslih

- names:
    - شرح الحموية
    - Sharh al-Hamawiyya
  type: book
  ask:
    - sharh-al-hamawiyya-yusuf-al-ghufays
    - sharh-al-hamawiyya-abd-al-rahim-al-sulami
    - sharh-al-hamawiyya-abd-al-aziz-al-rajihi

- names:
    - شرح ديوان المتنبي
    - Sharh Diwan al-Mutanabbi
  type: book
  ask:
    - sharh-diwan-al-mutanabbi-al-wahidi
    - sharh-diwan-al-mutanabbi-al-ukbari
    - sharh-diwan-al-mutanabbi-li-ibn-jinni
    - sharh-diwan-al-mutanabbi-abd-al-rahman-al-barquqi

- names:
    - شرح الرحبية
    - Sharh al-Rahbiyya
  type: book
  ask:
    - sharh-al-rahbiyya-sibt-al-maridini
    - sharh-al-rahbiyya-ahmad-ibn-umar-al-hazimi

- names:
    - شرح رياض الصالحين
    - Sharh Riyad al-Salihin
  type: book
  default: sharh-riyad-al-salihin-ibn-uthaymin
  others:
    - sharh-riyad-al-salihin-ahmad-hutayba
  reason: This book is much better known than the other of that title.

- names:
    - شرح زاد المستقنع
    - Sharh Zad al-Mustaqni
  type: book
  ask:
    - sharh-zad-al-mustaqni-hamad-al-hamad
    - sharh-zad-al-mustaqni-ahmad-al-khalil
    - sharh-zad-al-mustaqni-muhammad-ibn-abd-allah-al-husayn
    - sharh-zad-al-mustaqni-li-al-khudayr
    - sharh-zad-al-mustaqni-al-shinqiti

- names:
    - شرح شافية ابن الحاجب
    - Sharh Shafiyat Ibn al-Hajib
  type: book
  ask:
    - sharh-al-shafiya-al-radi
    - sharh-shafiyat-ibn-al-hajib-rukn-al-din-al-astarabadhi

- names:
    - شرح شذور الذهب
    - Sharh Shudhur al-Dhahab
  type: book
  default: sharh-shudhur-al-dhahab
  others:
    - sharh-shudhur-al-dhahab-shams-al-din-al-jawjari
  reason: This book is much better known than the other of that title.

- names:
    - شرح صحيح البخاري
    - Sharh Sahih al-Bukhari
  type: book
  ask:
    - sharh-sahih-al-bukhari-ibn-battal
    - sharh-sahih-al-bukhari-usama-sulayman
    - sharh-sahih-al-bukhari-qiwam-al-sunna-al-asbahani
    - sharh-sahih-al-bukhari-li-al-huwayni
    - sharh-sahih-al-bukhari-li-al-khudayr

- names:
    - شرح صحيح مسلم
    - Sharh Sahih Muslim
  type: book
  default: sharh-al-nawawi-ala-muslim
  others:
    - sharh-sahih-muslim-hasan-abu-al-ashbal-al-zuhayri
    - sharh-sahih-muslim-li-ibn-arraq-al-kinani
  reason: This book is much better known than the other of that title.

- names:
    - شرح طيبة النشر
    - Sharh Tayyibat al-Nashr
  type: book
  ask:
    - sharh-tayyibat-al-nashr-abu-al-qasim-al-nuwayri
    - sharh-tayyibat-al-nashr-ibn-al-jazari

- names:
    - شرح كتاب التوحيد من صحيح البخاري
    - Sharh Kitab al-Tawhid min Sahih al-Bukhari
  type: book
  ask:
    - sharh-kitab-al-tawhid-min-sahih-al-bukhari-abd-allah-ibn-muhammad-al-ghunayman
    - sharh-kitab-al-tawhid-min-sahih-al-bukhari-ibn-baz

- names:
    - شرح كتاب سيبويه
    - Sharh Kitab Sibawayh
  type: book
  default: sharh-kitab-sibawayh-al-sirafi
  others:
    - sharh-kitab-sibawayh-al-rummani
  reason: This book is much better known than the other of that title.

- names:
    - شرح كشف الشبهات
    - Sharh Kashf al-Shubuhat
  type: book
  ask:
    - sharh-kashf-al-shubuhat-muhammad-ibn-ibrahim-al-al-shaykh
    - sharh-kashf-al-shubuhat-ibn-uthaymin
    - sharh-kashf-al-shubuhat-li-al-barrak
    - sharh-kashf-al-shubuhat-li-khalid-al-muslih

- names:
    - شرح لمعة الاعتقاد
    - Sharh Lum'at al-I'tiqad
  type: book
  ask:
    - sharh-lumat-al-itiqad-muhammad-hasan-abd-al-ghaffar
    - sharh-lumat-al-itiqad-yusuf-al-ghufays
    - sharh-lumat-al-itiqad-nasir-al-aql
    - sharh-lumat-al-itiqad-li-al-mahmud
    - sharh-lumat-al-itiqad-li-khalid-al-muslih

- names:
    - شرح المحرر في الحديث
    - Sharh al-Muharrar fi al-Hadith
  type: book
  ask:
    - sharh-al-muharrar-fi-al-hadith-abd-al-karim-al-khudayr
    - sharh-al-muharrar-fi-al-hadith-abd-al-muhsin-al-abbad

- names:
    - شرح الورقات في أصول الفقه
  type: book
  default: sharh-al-waraqat-al-mahalli
  others:
    - sharh-al-waraqat-li-al-dadaw
  reason: This book is much better known than the other of that title.

- names:
    - الشفاعة
    - al-Shafa'a
  type: book
  ask:
    - al-shafaa-muqbil-al-wadii
    - al-shafaa-al-muallimi

- names:
    - Sharh Muqaddimat al-Tafsir
  type: book
  ask:
    - sharh-muqaddimat-al-tafsir-ibn-uthaymin
    - sharh-muqaddimat-al-tafsir-salih-al-al-shaykh

- names:
    - Sharh al-Qawa'id al-Muthla
  type: book
  ask:
    - sharh-al-qawaid-al-muthla-muhammad-ibn-khalifa-al-tamimi
    - sharh-al-qawaid-al-muthla-abd-al-rahim-al-sulami

- names:
    - Sharh al-Wasiyya al-Kubra
  type: book
  ask:
    - sharh-al-wasiyya-al-kubra-abd-al-aziz-al-rajihi
    - sharh-al-wasiyya-al-kubra-yusuf-al-ghufays

- names:
    - شرح الورقات
    - Sharh al-Waraqat
  type: book
  default: sharh-al-waraqat-al-mahalli
  others:
    - sharh-al-waraqat-li-al-dadaw
    - sharh-al-waraqat-li-al-khudayr
  reason: This book is much better known than the others of that title.

- names:
    - شرح فصول أبقراط
    - Sharh Fusul Abuqrat
  type: book
  ask:
    - sharh-fusul-abuqrat-li-ibn-abi-sadiq
    - sharh-fusul-abuqrat-li-ibn-al-nafis
    - sharh-fusul-abuqrat-li-abd-al-latif-al-baghdadi
    - sharh-fusul-abuqrat-li-musa-ibn-maymun

- names:
    - شرح نهج البلاغة
    - Sharh Nahj al-Balagha
  type: book
  default: sharh-nahj-al-balagha
  others:
    - sharh-nahj-al-balagha-li-ibn-maytham
    - sharh-nahj-al-balagha-li-muhammad-abduh
  reason: This book is much better known than the other of that title.

- names:
    - شرح سنن أبي داود
    - Sharh Sunan Abi Dawud
  type: book
  ask:
    - sharh-sunan-abi-dawud-li-al-ayni
    - sharh-sunan-abi-dawud-li-al-rajihi
    - sharh-sunan-abi-dawud-al-abbad
    - sharh-sunan-abi-dawud-ibn-raslan

- names:
    - شرح عمدة الفقه
    - Sharh Umdat al-Fiqh
  type: book
  default: sharh-umdat-al-fiqh-ibn-taymiyya
  others:
    - sharh-umdat-al-fiqh-li-al-rajihi
  reason: This book is much better known than the other of that title.

- names:
    - شرح الإشارات
    - Sharh al-Isharat
  type: book
  default: sharh-al-isharat-al-tusi
  others:
    - sharh-al-isharat-li-al-razi
  reason: This book is much better known than the other of that title.

- names:
    - شرح الأصول الثلاثة
    - Sharh al-Usul al-Thalatha
  type: book
  default: sharh-thalathat-al-usul-ibn-uthaymin
  others:
    - sharh-al-usul-al-thalatha-li-al-barrak
  reason: This book is much better known than the other of that title.

- names:
    - شرح القواعد الأربع
    - Sharh al-Qawa'id al-Arba
  type: book
  ask:
    - sharh-al-qawaid-al-arba
    - sharh-al-qawaid-al-arba-li-al-barrak

- names:
    - شرح الآجرومية
    - Sharh al-Ajurrumiyya
  type: book
  ask:
    - sharh-al-ajurrumiyya
    - sharh-al-ajurrumiyya-li-hasan-hifzi
    - sharh-al-ajurrumiyya-li-al-khudayr
    - sharh-al-ajurrumiyya-li-al-asmari
    - sharh-al-ajurrumiyya-li-khalid-al-azhari
    - sharh-al-ajurrumiyya-li-al-makkudi

- names:
    - شرح ألفية ابن مالك
    - Sharh Alfiyyat Ibn Malik
  type: book
  ask:
    - sharh-alfiyyat-ibn-malik-li-al-uthaymin
    - sharh-alfiyyat-ibn-malik

- names:
    - شرح ألفية العراقي
    - Sharh Alfiyyat al-Iraqi
  type: book
  ask:
    - sharh-alfiyyat-al-iraqi
    - sharh-alfiyyat-al-iraqi-li-al-khudayr

- names:
    - شرح اختصار علوم الحديث
    - Sharh Ikhtisar Ulum al-Hadith
  type: book
  ask:
    - sharh-ikhtisar-ulum-al-hadith
    - sharh-ikhtisar-ulum-al-hadith-li-al-khudayr

- names:
    - شرح المنظومة البيقونية
    - Sharh al-Manzuma al-Bayquniyya
  type: book
  ask:
    - sharh-al-manzuma-al-bayquniyya
    - sharh-al-manzuma-al-bayquniyya-li-al-khudayr
    - sharh-al-bayquniyya-ibn-uthaymin

- names:
    - شرح عمدة الأحكام
    - Sharh Umdat al-Ahkam
  type: book
  ask:
    - sharh-umdat-al-ahkam
    - sharh-umdat-al-ahkam-li-al-khudayr
    - sharh-umdat-al-ahkam-li-shihab-al-din-al-ghazzi-al-amiri

- names:
    - شرح كتاب التوحيد
    - Sharh Kitab al-Tawhid
  type: book
  ask:
    - sharh-kitab-al-tawhid
    - sharh-kitab-al-tawhid-li-al-khudayr

- names:
    - شرح نخبة الفكر
    - Sharh Nukhbat al-Fikar
  type: book
  default: nuzhat-al-nazar
  others:
    - sharh-nukhbat-al-fikar-li-al-khudayr
  reason: This book is much better known than the other of that title.

- names:
    - الشمعة المضية بنشر القراءات السبعة المرضية
    - al-Sham'a al-Mudiyya bi-Nashr al-Qira'at al-Sab'a al-Mardiyya
  type: book
  ask:
    - al-shama-al-mudiyya-bi-nashr-al-qiraat-al-saba-al-mardiyya
    - al-shama-al-mudiyya

- names:
    - شبستان خيال
    - Shabistan-i Khayal
  type: book
  ask:
    - shabistan-i-khayal-li-abd-al-rahman-ghubari
    - shabistan-i-khayal

- names:
    - شيرين وخسرو
    - Shirin va Khusraw
  type: book
  ask:
    - shirin-va-khusraw
    - khusraw-va-shirin-li-abd-allah-hatifi

- names:
    - الشعر والشعراء
    - al-Shi'r wa-l-Shu'ara
  type: book
  default: al-shir-wa-al-shuara
  others:
    - al-shir-wa-al-shuara-li-abi-hanifa-al-dinawari
    - al-shir-wa-al-shuara-li-muhammad-ibn-dawud-ibn-al-jarrah
    - al-shir-wa-l-shuara-ibn-al-harun
    - al-shir-wa-l-shuara-abu-bakr-ibn-al-sarraj
    - al-shir-wa-l-shuara-abu-ubayda-mamar-ibn-al-muthanna
    - al-shir-wa-l-shuara-ibn-al-marzuban-al-muhawwali
  reason: This book is much better known than the others of that title.

- names:
    - شرح الكافية
    - Sharh al-Kafiya
  type: book
  default: sharh-al-radi-ala-al-kafiya
  others:
    - sharh-al-kafiya-li-ibn-al-hajib
  reason: This book is much better known than the other of that title.

- names:
    - شرح فصوص الحكم
    - Sharh Fusus al-Hikam
  type: book
  ask:
    - sharh-fusus-al-hikam-al-qaysari
    - sharh-fusus-al-hikam-li-bali-afandi-al-sufiyawi
    - sharh-fusus-al-hikam-li-muayyid-al-din-al-jandi

- names:
    - شرح مقامات الحريري
    - Sharh Maqamat al-Hariri
  type: book
  ask:
    - sharh-maqamat-al-hariri
    - sharh-maqamat-al-hariri-abu-al-fath-al-abbasi

- names:
    - شعب الإيمان
    - Shu'ab al-Iman
  type: book
  default: shuab-al-iman
  others:
    - shuab-al-iman-li-al-qasri
  reason: This book is much better known than the other of that title.

- names:
    - شرح لامية العجم
    - Sharh Lamiyyat al-Ajam
  type: book
  ask:
    - sharh-lamiyyat-al-ajam
    - sharh-lamiyyat-al-ajam-husayn-al-kafawi

- names:
    - شفاء العليل
    - Shifa al-Alil
  type: book
  default: shifa-al-alil-ibn-al-qayyim
  others:
    - shifa-al-alil-ghulam-ali-azad-al-bilgrami
  reason: This book is much better known than the other of that title.

- names:
    - شرح المقنع
    - Sharh al-Muqni
  type: book
  ask:
    - sharh-al-muqni-li-shams-al-din-ibn-muflih
    - sharh-al-muqni

- names:
    - شرح الشمسية
    - Sharh al-Shamsiyya
  type: book
  ask:
    - tahrir-al-qawaid-al-mantiqiyya
    - sharh-al-shamsiyya-li-al-taftazani

- names:
    - الشروط الصغير
    - al-Shurut al-Saghir
  type: book
  default: al-shurut-al-saghir
  others:
    - al-shurut-al-saghir-ahmad-ibn-kamil-al-shajari
  reason: This book is much better known than the other of that title.

- names:
    - الشروط الكبير
    - al-Shurut al-Kabir
  type: book
  default: al-shurut-al-kabir
  others:
    - al-shurut-al-kabir-ahmad-ibn-kamil-al-shajari
  reason: This book is much better known than the other of that title.

- names:
    - شرح المفصل
    - Sharh al-Mufassal
  type: book
  default: sharh-al-mufassal-ibn-yaish
  others:
    - sharh-al-mufassal-li-al-muntajab-al-hamadhani
  reason: This book is much better known than the other of that title.

- names:
    - شرح أدب الكاتب
    - Sharh Adab al-Katib
  type: book
  ask:
    - sharh-adab-al-katib
    - sharh-adab-al-katib-li-abi-ibrahim-al-farabi

- names:
    - شرح مختصر الطحاوي
    - Sharh Mukhtasar al-Tahawi
  type: book
  default: sharh-mukhtasar-al-tahawi-al-jassas
  others:
    - sharh-mukhtasar-al-tahawi-li-al-saymari
  reason: This book is much better known than the other of that title.

- names:
    - الشمسية
    - al-Shamsiyya
  type: book
  default: al-risala-al-shamsiyya
  others:
    - al-shamsiyya-li-yaziji-salih
  reason: This book is much better known than the other of that title.

- names:
    - شرح حكمة الإشراق
    - Sharh Hikmat al-Ishraq
  type: book
  ask:
    - sharh-hikmat-al-ishraq
    - sharh-hikmat-al-ishraq-li-qutb-al-din-al-shirazi

- names:
    - شرح الفصيح
    - Sharh al-Fasih
  type: book
  ask:
    - sharh-al-fasih-li-al-marzuqi
    - sharh-al-fasih

- names:
    - شذور الذهب
    - Shudhur al-Dhahab
  type: book
  default: shudhur-al-dhahab
  others:
    - shudhur-al-dhahab-li-ibn-arfa-ras
  reason: This book is much better known than the other of that title.

- names:
    - شرفنامه
    - Sharafnama
  type: book
  ask:
    - sharafnama-sharaf-khan-al-bidlisi
    - sharafnama-nizami-ganjavi

- names:
    - شرح التسهيل
    - Sharh al-Tashil
  type: book
  default: sharh-al-tashil-ibn-malik
  others:
    - sharh-al-tashil-al-nuqrah-kar
  reason: This book is much better known than the other of that title.

- names:
    - معاني الأخبار
    - Ma'ani al-Akhbar
  type: book
  ask:
    - bahr-al-fawaid-al-kalabadhi
    - maani-al-akhbar

- names:
    - معاني القرآن
    - Ma'ani al-Qur'an
  type: book
  ask:
    - maani-al-quran-al-farra
    - maani-al-quran-al-zajjaj
    - maani-al-quran-al-akhfash
    - maani-al-quran-al-nahhas
    - maani-al-quran-qutrub
    - maani-al-quran-li-ismail-al-qadi
    - maani-al-quran-al-kisai
    - maani-al-quran-abu-bakr-ibn-al-khayyat
    - maani-al-quran-salama-ibn-asim
    - maani-al-quran-yunus-ibn-habib
    - maani-al-quran-thalab
    - maani-al-quran-wasil-ibn-ata
    - maani-al-quran-abu-ubayd-al-qasim-ibn-sallam

- names:
    - مباحث في علوم القرآن
    - Mabahith fi Ulum al-Qur'an
  type: book
  ask:
    - mabahith-fi-ulum-al-quran-al-qattan
    - mabahith-fi-ulum-al-quran-subhi-al-salih

- names:
    - المبسوط
    - al-Mabsut
  type: book
  default: al-mabsut-al-sarakhsi
  others:
    - al-asl
    - al-mabsut-al-tusi
    - al-mabsut-fi-al-qiraat
    - al-mabsut-li-al-halwani
    - al-mabsut-li-harmala-ibn-yahya
    - al-mabsut-abu-al-yusr-al-bazdawi
  reason: Al-Mabsut alone is al-Sarakhsi's; al-Shaybani's is usually called al-Asl.

- names:
    - المدخل
    - al-Madkhal
  type: book
  ask:
    - al-madkhal-ibn-al-hajj
    - al-madkhal-ila-al-sunan
    - al-madkhal-ibn-badran
    - al-madkhal-ila-al-iklil
    - al-madkhal-al-fiqhi-al-amm

- names:
    - المغازي
    - al-Maghazi
  type: book
  default: maghazi-al-waqidi
  others:
    - maghazi-musa-ibn-uqba
    - sirat-ibn-ishaq
    - al-maghazi-li-ibn-aidh-al-dimashqi
    - al-maghazi-li-ibn-shihab-al-zuhri
    - al-maghazi-li-abi-mashar-al-sindi
  reason: Al-Waqidi's is the book printed and cited under this title alone.

- names:
    - المحصول
    - al-Mahsul
  type: book
  default: al-mahsul-al-razi
  others:
    - al-mahsul-ibn-al-arabi
  reason: Al-Mahsul alone is Fakhr al-Din al-Razi's.

- names:
    - المجموع
    - al-Majmu
  type: book
  default: al-majmu-sharh-al-muhadhdhab
  others:
    - majmu-al-fatawa
    - al-majmu-li-al-sinji
    - al-majmu-li-ibn-al-mahamili
    - al-majmu-li-muhammad-al-amir-al-kabir
  reason: Al-Majmu alone is al-Nawawi's; Ibn Taymiyya's collection is cited as Majmu al-Fatawa.

- names:
    - مكارم الأخلاق
    - Makarim al-Akhlaq
  type: book
  ask:
    - makarim-al-akhlaq-ibn-abi-al-dunya
    - makarim-al-akhlaq-al-kharaiti
    - makarim-al-akhlaq-al-tabarani
    - makarim-al-akhlaq-al-tabrisi
    - makarim-al-akhlaq-li-ibn-uthaymin
    - makarim-al-akhlaq-li-khwandamir

- names:
    - المنار
    - al-Manar
  type: book
  ask:
    - tafsir-al-manar
    - majallat-al-manar
    - manar-al-anwar
    - al-manar-al-munif

- names:
    - المقامات
    - al-Maqamat
  type: book
  ask:
    - maqamat-al-hariri
    - maqamat-al-hamadhani

- names:
    - المراسيل
    - al-Marasil
  type: book
  ask:
    - al-marasil-abu-dawud
    - al-marasil-ibn-abi-hatim

- names:
    - معرفة الصحابة
    - Ma'rifat al-Sahaba
  type: book
  ask:
    - marifat-al-sahaba-abu-nuaym
    - marifat-al-sahaba-ibn-manda
    - marifat-al-sahaba-li-al-mustaghfiri
    - marifat-al-sahaba-li-fath-al-din-ibn-al-qaysarani

- names:
    - مسائل الإمام أحمد
    - Masa'il al-Imam Ahmad
  type: book
  ask:
    - masail-ahmad-riwayat-abi-dawud
    - masail-ahmad-riwayat-abd-allah
    - masail-ahmad-riwayat-salih
    - masail-al-kawsaj

- names:
    - المسالك والممالك
    - al-Masalik wa al-Mamalik
    - The Book of Roads and Kingdoms
  type: book
  ask:
    - al-masalik-wa-al-mamalik-ibn-khurradadhbih
    - al-masalik-wa-al-mamalik-al-bakri
    - al-masalik-wa-al-mamalik-al-istakhri
    - al-masalik-wa-al-mamalik-al-hasan-ibn-ahmad-al-muhallabi
    - al-masalik-wa-al-mamalik-li-taj-al-din-ibn-hamawayh
    - al-masalik-wa-al-mamalik-li-jafar-ibn-ahmad-al-marwazi
    - al-masalik-wa-l-mamalik-ahmad-ibn-al-tayyib-al-sarakhsi
    - al-masalik-wa-al-mamalik-li-al-jayhani

- names:
    - مشارق الأنوار
    - Mashariq al-Anwar
  type: book
  ask:
    - mashariq-al-anwar-qadi-iyad
    - mashariq-al-anwar-al-saghani

- names:
    - المطالب العالية
    - al-Matalib al-Aliya
  type: book
  ask:
    - al-matalib-al-aliya-ibn-hajar
    - al-matalib-al-aliya-al-razi

- names:
    - المواقف
    - al-Mawaqif
  type: book
  ask:
    - al-mawaqif-al-iji
    - al-mawaqif-wa-al-mukhatabat
    - al-mawaqif-al-jazairi

- names:
    - Ma'na La Ilaha illa Allah
  type: book
  ask:
    - mana-la-ilaha-illa-allah-badr-al-din-al-zarkashi
    - mana-la-ilaha-illa-allah-muhammad-ibn-abd-al-wahhab

- names:
    - مجالس رمضان
    - Majalis Ramadan
  type: book
  ask:
    - majalis-ramadan-ibn-uthaymin
    - majalis-ramadan-ahmad-farid
    - majalis-ramadan-ibn-baz

- names:
    - مرويات السيرة
    - Marwiyyat al-Sira
  type: book
  ask:
    - marwiyyat-al-sira-akram-diya-al-umari
    - marwiyyat-al-sira-misfir-al-dumayni

- names:
    - المسائل والأجوبة
    - al-Masa'il wa-l-Ajwiba
  type: book
  ask:
    - al-masail-wa-al-ajwiba-ibn-qutayba
    - al-masail-wa-al-ajwiba-ibn-taymiyya
    - al-masail-wa-al-ajwiba-li-ammar-al-basri
    - al-masail-wa-al-ajwiba-li-al-qasri

- names:
    - المشروع والممنوع في المسجد
    - al-Mashru wa-l-Mamnu fi al-Masjid
  type: book
  ask:
    - al-mashru-wa-al-mamnu-fi-al-masjid-falih-ibn-muhammad-al-sughayyir
    - al-mashru-wa-al-mamnu-fi-al-masjid-muhammad-ibn-ali-al-arfaj

- names:
    - المشيخة البغدادية
    - al-Mashyakha al-Baghdadiyya
  type: book
  ask:
    - al-mashyakha-al-baghdadiyya-abu-tahir-al-silafi
    - al-mashyakha-al-baghdadiyya-ibn-maslama-al-umawi

- names:
    - معنى لا إله إلا الله
  type: book
  ask:
    - mana-la-ilaha-illa-allah-badr-al-din-al-zarkashi
    - mana-la-ilaha-illa-allah-muhammad-ibn-abd-al-wahhab

- names:
    - مقاصد الشريعة الإسلامية
    - Maqasid al-Shari'a al-Islamiyya
  type: book
  default: maqasid-al-sharia-ibn-ashur
  others:
    - maqasid-al-sharia-al-islamiyya-anonymous
  reason: This book is much better known than the other of that title.

- names:
    - المقصور والممدود
    - al-Maqsur wa-l-Mamdud
  type: book
  ask:
    - al-maqsur-wa-al-mamdud-abu-ali-al-qali
    - al-maqsur-wa-al-mamdud-ibn-wallad
    - al-maqsur-wa-al-mamdud-abu-umar-al-zahid
    - al-maqsur-wa-al-mamdud-li-ibn-al-sikkit
    - al-maqsur-wa-al-mamdud-li-niftawayh
    - al-maqsur-wa-al-mamdud-li-abi-zakariyya-al-farra
    - al-maqsur-wa-al-mamdud-li-al-yazidi
    - al-maqsur-wa-al-mamdud-li-ibn-al-qutiyya
    - al-maqsur-wa-al-mamdud-li-ibn-durayd
    - al-maqsur-wa-l-mamdud-abu-hatim-al-sijistani
    - al-maqsur-wa-al-mamdud-li-abi-al-husayn-al-tustari-al-katib
    - al-maqsur-wa-l-mamdud-abu-ali-al-farisi
    - al-maqsur-wa-l-mamdud-al-mubarrad
    - al-maqsur-wa-l-mamdud-ibn-kaysan-al-nahwi
    - al-maqsur-wa-l-mamdud-abu-asida-al-nahwi
    - al-maqsur-wa-l-mamdud-ibn-durustawayh
    - al-maqsur-wa-l-mamdud-ibn-hubayra
    - al-maqsur-wa-l-mamdud-abu-ubayd-al-qasim-ibn-sallam

- names:
    - المكاسب
    - al-Makasib
  type: book
  default: al-makasib-al-ansari
  others:
    - al-makasib-wa-al-wara-wa-al-shubha
  reason: This book is much better known than the other of that title.

- names:
    - مناقب الشافعي
    - Manaqib al-Shafi'i
  type: book
  default: manaqib-al-shafii-al-bayhaqi
  others:
    - manaqib-al-shafii-abu-al-hasan-al-aburi
    - manaqib-al-shafii-li-ibn-hibban
  reason: This book is much better known than the other of that title.

- names:
    - الموضوعات
    - al-Mawdu'at
  type: book
  default: al-mawduat-ibn-al-jawzi
  others:
    - al-mawduat-al-saghani
  reason: This book is much better known than the other of that title.

- names:
    - al-Manhaj al-Sahih
  type: book
  ask:
    - al-manhaj-al-sahih-shihab-al-din-al-askari
    - al-manhaj-al-sahih-abd-allah-ibn-muhammad-al-ghunayman

- names:
    - مجمع البحرين
    - Majma al-Bahrayn
  type: book
  ask:
    - majma-al-bahrayn-al-yaziji
    - majma-al-bahrayn-li-dara-shikuh
    - majma-al-bahrayn-li-katibi-al-turshizi
    - majma-al-bahrayn-ibn-abd-al-qawi

- names:
    - مجلة البيان
    - Majallat al-Bayan
  type: book
  default: majallat-al-bayan
  others:
    - majallat-al-bayan-li-al-barquqi
  reason: This book is much better known than the other of that title.

- names:
    - المكتوبات
    - al-Maktubat
  type: book
  default: maktubat-al-imam-al-rabbani
  others:
    - al-maktubat-li-al-nursi
  reason: This book is much better known than the other of that title.

- names:
    - مدارج الكمال
    - Madarij al-Kamal
  type: book
  ask:
    - madarij-al-kamal
    - madarij-al-kamal-afdal-al-din-al-kashani

- names:
    - معالم أصول الفقه
    - al-Ma'alim fi Usul al-Fiqh
  type: book
  ask:
    - maalim-usul-al-fiqh-inda-ahl-al-sunna-wa-al-jamaa
    - al-maalim-fi-usul-al-fiqh

- names:
    - منطق الطير
    - Mantiq al-Tayr
  type: book
  default: mantiq-al-tayr
  others:
    - mantiq-al-tayr-li-ibn-abi-hajala
    - mantiq-al-tayr-li-zayn-al-din-ibn-al-wardi
  reason: This book is much better known than the others of that title.

- names:
    - المسائل البصريات
    - al-Masa'il al-Basriyyat
  type: book
  default: al-masail-al-basriyyat
  others:
    - al-masail-al-basriyyat-dawud-al-zahiri
  reason: This book is much better known than the other of that title.

- names:
    - مناقب الإمام الأعظم أبي حنيفة
    - Manaqib al-Imam al-A'zam Abi Hanifa
  type: book
  ask:
    - manaqib-al-imam-al-azam-abi-hanifa-li-al-bazzazi
    - manaqib-al-imam-al-azam-abi-hanifa

- names:
    - محمود وأياز
    - Mahmud wa-Ayaz
  type: book
  default: mahmud-wa-ayaz
  others:
    - mahmud-va-ayaz-li-fakhr-al-din-ali-safi
  reason: This book is much better known than the other of that title.

- names:
    - مناسك الحج
    - Manasik al-Hajj
  type: book
  ask:
    - manasik-al-hajj-li-al-jundi
    - manasik-al-hajj
    - manasik-al-hajj-muhammad-ibn-nasir-al-dari
    - manasik-al-hajj-husayn-husni-al-kiridi
    - manasik-al-hajj-al-shaykh-al-mufid
    - manasik-al-hajj-al-shaykh-al-tusi
    - manasik-al-hajj-taqi-al-din-ibn-qadi-ajlun
    - manasik-al-hajj-salama-ibn-muhammad-al-arzani
    - manasik-al-hajj-sulayman-ibn-ali-ibn-musharraf
    - manasik-al-hajj-abu-al-hasan-al-qabisi
    - manasik-al-hajj-ibrahim-al-harbi

- names:
    - ما بعد الطبيعة
    - Ma Ba'd al-Tabi'a
  type: book
  default: ma-bad-al-tabia
  others:
    - ma-bada-al-tabia-li-abd-al-latif-al-baghdadi
  reason: This book is much better known than the other of that title.

- names:
    - مقتل زيد بن علي
    - Maqtal Zayd ibn Ali
  type: book
  ask:
    - maqtal-zayd-ibn-ali
    - maqtal-zayd-ibn-ali-ibn-al-ushnani

- names:
    - مصارع العشاق
    - Masari al-Ushshaq
  type: book
  default: masari-al-ushshaq
  others:
    - masari-al-ushshaq-li-shaydhala
  reason: This book is much better known than the other of that title.

- names:
    - منازل السائرين
    - Manazil al-Sa'irin
  type: book
  default: manazil-al-sairin
  others:
    - manazil-al-sairin-li-aziz-al-din-al-nasafi
  reason: This book is much better known than the other of that title.

- names:
    - مناسك الحج والعمرة
    - Manasik al-Hajj wa-l-Umra
  type: book
  default: manasik-al-hajj-wa-al-umra
  others:
    - manasik-al-hajj-wa-l-umra-al-qalyubi
  reason: This book is much better known than the other of that title.

- names:
    - المسائل المنثورة
    - al-Masa'il al-Manthura
  type: book
  ask:
    - fatawa-al-nawawi
    - al-masail-al-manthura-li-abi-ali-al-farisi

- names:
    - مفاتيح الغيب
    - Mafatih al-Ghayb
  type: book
  default: mafatih-al-ghayb
  others:
    - mafatih-al-ghayb-li-mulla-sadra
  reason: This book is much better known than the other of that title.

- names:
    - المحصول في علم الأصول
    - al-Mahsul fi Ilm al-Usul
  type: book
  default: al-mahsul-al-razi
  others:
    - al-mahsul-fi-ilm-al-usul-li-al-araji
  reason: This book is much better known than the other of that title.

- names:
    - مناقب الإمام أحمد
    - Manaqib al-Imam Ahmad
  type: book
  default: manaqib-al-imam-ahmad
  others:
    - manaqib-al-imam-ahmad-li-yahya-ibn-abd-al-wahhab-ibn-manda
  reason: This book is much better known than the other of that title.

- names:
    - مجموع الفتاوى
    - Majmu al-Fatawa
  type: book
  default: majmu-al-fatawa
  others:
    - majmu-al-fatawa-muhammad-ibn-al-walid-al-samarqandi
  reason: This book is much better known than the other of that title.

- names:
    - المناسك
    - al-Manasik
  type: book
  ask:
    - al-manasik-said-ibn-abi-aruba
    - al-manasik-li-abd-al-rahman-ibn-uthman-al-sadafi
    - al-manasik-li-ishaq-al-azraq
    - al-manasik-ahmad-ibn-harb-al-naysaburi

- names:
    - مقتل الحسين
    - Maqtal al-Husayn
  type: book
  default: maqtal-al-husayn-abu-mikhnaf
  others:
    - maqtal-al-husayn-li-al-muqarram
  reason: This book is much better known than the other of that title.

- names:
    - مرزبان نامه
    - Marzuban Nama
  type: book
  ask:
    - marzuban-nama
    - marzuban-namah-li-ibn-arabshah

- names:
    - المصابيح
    - al-Masabih
  type: book
  default: masabih-al-sunna
  others:
    - al-masabih-li-abi-al-abbas-al-hasani
  reason: This book is much better known than the other of that title.

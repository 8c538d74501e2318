- names:
    - معاني القرآن
    - Ma'ani al-Qur'an
  type: book
  ask:
    - maani-al-quran-al-farra
    - maani-al-quran-al-zajjaj
    - maani-al-quran-al-akhfash
    - maani-al-quran-al-nahhas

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

- names:
    - المكاسب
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
  type: book
  ask:
    - maalim-usul-al-fiqh-inda-ahl-al-sunna-wa-al-jamaa
    - al-maalim-fi-usul-al-fiqh

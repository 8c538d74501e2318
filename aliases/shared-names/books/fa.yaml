- names:
    - فضائل الأعمال
    - Fada'il al-A'mal
  type: book
  ask:
    - fadail-al-amal-al-kandahlawi
    - fadail-al-amal-al-maqdisi

- names:
    - فضائل القرآن
    - Fada'il al-Qur'an
  type: book
  ask:
    - fadail-al-quran-abu-ubayd
    - fadail-al-quran-ibn-kathir
    - fadail-al-quran-al-nasai
    - fadail-al-quran-al-mustaghfiri
    - fadail-al-quran-ibn-al-durays
    - fadail-al-quran-jafar-al-firyabi
    - fadail-al-quran-diya-al-din-al-maqdisi
    - fadail-al-quran-muhammad-ibn-abd-al-wahhab
    - fadail-al-quran-li-ibn-abi-dawud
    - fadail-al-quran-li-hisham-ibn-ammar
    - fadail-al-quran-dawud-ibn-muhammad-al-udani
    - fadail-al-quran-abu-dharr-al-harawi

- names:
    - فضائل الصحابة
    - Fada'il al-Sahaba
  type: book
  ask:
    - fadail-al-sahaba-ahmad
    - fadail-al-sahaba-al-nasai
    - fadail-al-sahaba-muhammad-hasan-abd-al-ghaffar
    - fadail-al-sahaba-al-daraqutni
    - fadail-al-sahaba-li-ibn-futays
    - fadail-al-sahaba-khaythama-al-atrabulusi
    - fadail-al-sahaba-ibn-qudama
    - fadail-al-sahaba-abu-al-mawahib-ibn-sasra
    - fadail-al-sahaba-abd-al-malik-ibn-habib

- names:
    - الفرج بعد الشدة
    - al-Faraj ba'd al-Shidda
  type: book
  ask:
    - al-faraj-bad-al-shidda-al-tanukhi
    - al-faraj-bad-al-shidda-ibn-abi-al-dunya
    - al-faraj-bada-al-shidda-li-abi-al-husayn-al-azdi-al-qadi

- names:
    - فتاوى نور على الدرب
    - نور على الدرب
    - Fatawa Nur ala al-Darb
  type: book
  ask:
    - fatawa-nur-ala-al-darb-ibn-baz
    - fatawa-nur-ala-al-darb-ibn-uthaymin

- names:
    - فتح الباري
    - Fath al-Bari
    - فتح الباري شرح البخاري
  type: book
  default: fath-al-bari
  others:
    - fath-al-bari-ibn-rajab
  reason: Ibn Rajab's unfinished commentary is cited with its author's name.

- names:
    - فتح القدير
    - Fath al-Qadir
  type: book
  ask:
    - fath-al-qadir-al-shawkani
    - fath-al-qadir-ibn-al-humam

- names:
    - الفتح الرباني
    - al-Fath al-Rabbani
  type: book
  ask:
    - al-fath-al-rabbani-al-jilani
    - al-fath-al-rabbani-al-saati
    - al-fath-al-rabbani-al-shawkani

- names:
    - الفرائض
    - al-Fara'id
  type: book
  ask:
    - al-faraid-abd-al-karim-al-lahim
    - al-faraid-sufyan-al-thawri

- names:
    - فضائل البيت المقدس
    - Fada'il Bayt al-Maqdis
  type: book
  ask:
    - fadail-al-bayt-al-muqaddas-muhammad-ibn-ahmad-al-wasiti
    - fadail-bayt-al-maqdis-diya-al-din-al-maqdisi
    - fadail-bayt-al-maqdis-ibn-al-jawzi
    - fadail-bayt-al-maqdis-li-hamza-ibn-ahmad-al-husayni

- names:
    - فضائل رمضان
    - Fada'il Ramadan
  type: book
  ask:
    - fadail-ramadan-ibn-abi-al-dunya
    - fadail-ramadan-ibn-shahin
    - fadail-ramadan-muhammad-rawshan-al-uskudari

- names:
    - فضائل الشام
    - Fada'il al-Sham
  type: book
  ask:
    - fadail-al-sham-ibn-rajab
    - fadail-al-sham-abu-sad-al-samani
    - fadail-al-sham-li-shams-al-din-ibn-abd-al-hadi
    - fadail-al-sham-diya-al-din-al-maqdisi

- names:
    - فضائل مكة
    - Fada'il Makka
  type: book
  ask:
    - fadail-makka-al-hasan-al-basri
    - fadail-makka-al-mufaddal-al-janadi
    - fadail-makka-li-abi-bakr-ibn-al-labbad
    - fadail-makka-abd-al-ghani-al-maqdisi

- names:
    - فضل يوم عرفة
    - Fadl Yawm Arafa
  type: book
  ask:
    - fadl-yawm-arafa-ibn-asakir
    - fadl-yawm-arafa-muhammad-ibn-ismail-al-warraq

- names:
    - الفوائد والأخبار
    - al-Fawa'id wa-l-Akhbar
  type: book
  ask:
    - al-fawaid-wa-al-akhbar-ibn-hamakan
    - al-fawaid-wa-al-akhbar-ibn-durayd

- names:
    - al-Farq bayna al-Dad wa-l-Za
  type: book
  ask:
    - al-farq-bayna-al-dad-wa-al-za-abu-amr-al-dani
    - al-farq-bayna-al-dad-wa-al-za-abu-bakr-al-mawsili

- names:
    - الفرق
    - al-Farq
  type: book
  ask:
    - al-farq-abu-hatim-al-sijistani
    - al-farq-li-ibn-abi-thabit
    - al-farq-li-al-asmai

- names:
    - فوائد القواعد
    - Fawa'id al-Qawa'id
  type: book
  ask:
    - fawaid-al-qawaid
    - al-fawaid-wa-al-qawaid

- names:
    - الفوائد
    - al-Fawa'id
  type: book
  default: al-fawaid-ibn-al-qayyim
  others:
    - al-fawaid-li-abi-zakariyya-al-muzakki
    - al-fawaid-nizam-al-din-al-marghinani
    - al-fawaid-li-ahmad-ibn-kamil-al-shajari
    - al-fawaid-li-musa-ibn-harun-al-hammal
    - al-fawaid-li-al-makhladi
    - al-fawaid-hamza-ibn-muhammad-al-dihqan
  reason: This book is much better known than the others of that title.

- names:
    - الفواكه البدرية
    - al-Fawakih al-Badriyya
  type: book
  ask:
    - al-fawakih-al-badriyya-fi-al-aqdiya-al-hukmiyya
    - al-fawakih-al-badriyya-li-al-damamini

- names:
    - فضائل شهر رمضان
    - Fada'il Shahr Ramadan
  type: book
  ask:
    - fadail-shahr-ramadan-li-al-zahidi
    - fadail-shahr-ramadan

- names:
    - الفوائد الفقهية
    - al-Fawa'id al-Fiqhiyya
  type: book
  ask:
    - al-fawaid-al-fiqhiyya-li-al-tarsusi
    - al-fawaid-al-fiqhiyya

- names:
    - الفتح الرباني والفيض الرحماني
    - al-Fath al-Rabbani wa-l-Fayd al-Rahmani
  type: book
  default: al-fath-al-rabbani-al-jilani
  others:
    - al-fath-al-rabbani-wa-al-fayd-al-rahmani-li-al-nabulusi
  reason: This book is much better known than the other of that title.

- names:
    - الفائق
    - al-Fa'iq
  type: book
  default: al-faiq-fi-gharib-al-hadith
  others:
    - al-faiq-li-ibn-qadi-al-jabal
  reason: This book is much better known than the other of that title.

- names:
    - فضائل المدينة
    - Fada'il al-Madina
  type: book
  ask:
    - fadail-al-madina-li-al-qasim-ibn-asakir
    - fadail-al-madina

- names:
    - فضل الصلاة على النبي
    - Fadl al-Salat ala al-Nabi
  type: book
  default: fadl-al-salat-ala-al-nabi
  others:
    - fadl-al-salat-ala-al-nabi-li-taqi-al-din-ibn-muflih
  reason: This book is much better known than the other of that title.

- names:
    - فرهاد وشيرين
    - Farhad wa-Shirin
  type: book
  ask:
    - farhad-wa-shirin
    - farhad-va-shirin-li-ali-shir-nawai
    - farhad-wa-shirin-urfi-al-shirazi
    - farhad-wa-shirin-asaf-khan-al-qazwini

- names:
    - الفتاوى الكبرى
    - al-Fatawa al-Kubra
  type: book
  default: al-fatawa-al-kubra-ibn-taymiyya
  others:
    - al-fatawa-al-kubra-li-al-sadr-al-shahid
  reason: This book is much better known than the other of that title.

- names:
    - فتح الرحمن في تفسير القرآن
    - Fath al-Rahman fi Tafsir al-Qur'an
  type: book
  default: fath-al-rahman-fi-tafsir-al-quran
  others:
    - fath-al-rahman-fi-tafsir-al-quran-li-ibn-qurqumas
  reason: This book is much better known than the other of that title.

- names:
    - الفوائد الرجالية
    - al-Fawa'id al-Rijaliyya
  type: book
  ask:
    - al-fawaid-al-rijaliyya
    - al-fawaid-al-rijaliyya-li-mahdi-al-kajuri-al-shirazi

- names:
    - فضل عشر ذي الحجة
    - Fadl Ashr Dhi al-Hijja
  type: book
  ask:
    - fadl-ashr-dhi-al-hijja-li-ibn-abi-al-dunya
    - fadl-ashr-dhi-al-hijja

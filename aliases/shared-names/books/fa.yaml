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

- names:
    - فضائل الصحابة
    - Fada'il al-Sahaba
  type: book
  ask:
    - fadail-al-sahaba-ahmad
    - fadail-al-sahaba-al-nasai
    - fadail-al-sahaba-muhammad-hasan-abd-al-ghaffar
    - fadail-al-sahaba-al-daraqutni

- names:
    - الفرج بعد الشدة
    - al-Faraj ba'd al-Shidda
  type: book
  ask:
    - al-faraj-bad-al-shidda-al-tanukhi
    - al-faraj-bad-al-shidda-ibn-abi-al-dunya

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

- names:
    - فضائل رمضان
    - Fada'il Ramadan
  type: book
  ask:
    - fadail-ramadan-ibn-abi-al-dunya
    - fadail-ramadan-ibn-shahin

- names:
    - فضائل الشام
    - Fada'il al-Sham
  type: book
  ask:
    - fadail-al-sham-ibn-rajab
    - fadail-al-sham-abu-sad-al-samani

- names:
    - فضائل مكة
  type: book
  ask:
    - fadail-makka-al-hasan-al-basri
    - fadail-makka-al-mufaddal-al-janadi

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

- names:
    - فوائد القواعد
    - Fawa'id al-Qawa'id
  type: book
  ask:
    - fawaid-al-qawaid
    - al-fawaid-wa-al-qawaid

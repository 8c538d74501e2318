- names:
    - الجامع المسند الصحيح
    - al-Jami al-Musnad al-Sahih
  type: book
  default: sahih-al-bukhari
  others:
    - al-jami-al-musnad-al-sahih-al-harith-ibn-ali-al-hasani
  reason: This book is much better known than the other of that title.

- names:
    - جمع الجوامع
    - Jam al-Jawami
  type: book
  ask:
    - jam-al-jawami-al-subki
    - jam-al-jawami-al-suyuti
    - jam-al-jawami-li-ibn-al-mulaqqin
    - jam-al-jawami-li-ibn-al-ifris

- names:
    - الجمع بين الصحيحين
    - al-Jam bayn al-Sahihayn
  type: book
  ask:
    - al-jam-bayn-al-sahihayn-al-humaydi
    - al-jam-bayn-al-sahihayn-al-ishbili
    - al-jam-bayna-al-sahihayn-li-al-baghawi
    - al-jam-bayna-al-sahihayn-abu-bakr-al-jawzaqi
    - al-jam-bayna-al-sahihayn-umar-ibn-badr-al-mawsili
    - al-jam-bayna-al-sahihayn-ismail-ibn-ibrahim-al-qarrab

- names:
    - الجمهرة
    - al-Jamhara
  type: book
  ask:
    - jamharat-al-lugha
    - jamharat-ansab-al-arab
    - jamharat-ashar-al-arab
    - jamharat-al-nasab
    - jamharat-al-amthal

- names:
    - الجامع الكبير
    - al-Jami al-Kabir
  type: book
  ask:
    - jam-al-jawami-al-suyuti
    - al-jami-al-kabir-al-shaybani
    - sunan-al-tirmidhi
    - al-jami-al-kabir-li-al-thawri
    - al-jami-al-kabir-abu-hashim-al-jubbai
    - al-jami-al-kabir-li-abi-hamid-al-marwarrudhi
    - al-jami-al-kabir-al-muzani

- names:
    - الجامع الصغير
    - al-Jami al-Saghir
  type: book
  ask:
    - al-jami-al-saghir-al-suyuti
    - al-jami-al-saghir-al-shaybani
    - al-jami-al-saghir-li-al-qadi-abi-yala
    - al-jami-al-saghir-li-al-muzani
    - al-jami-al-saghir-li-al-thawri

- names:
    - الجوهرة
    - al-Jawhara
  type: book
  ask:
    - jawharat-al-tawhid
    - al-jawhara-al-nayyira

- names:
    - الجامع لأحكام الصلاة
    - al-Jami li-Ahkam al-Salat
  type: book
  ask:
    - al-jami-li-ahkam-al-salat-mahmud-abd-al-latif-uwayda
    - al-jami-li-ahkam-al-salat-adil-ibn-sad

- names:
    - الجرح والتعديل
    - al-Jarh wa al-Ta'dil
  type: book
  default: al-jarh-wa-al-tadil
  others:
    - al-jarh-wa-al-tadil-jamal-al-din-al-qasimi
    - al-jarh-wa-l-tadil-abu-nuaym-al-istarabadhi
  reason: This book is much better known than the other of that title.

- names:
    - جمع القرآن الكريم في عهد الخلفاء الراشدين
    - Jam al-Qur'an al-Karim fi Ahd al-Khulafa al-Rashidin
  type: book
  ask:
    - jam-al-quran-al-karim-fi-ahd-al-khulafa-al-rashidin-fahd-al-rumi
    - jam-al-quran-al-karim-fi-ahd-al-khulafa-al-rashidin-abd-al-qayyum-abd-al-ghafur-al-sindi

- names:
    - الجبر والمقابلة
    - al-Jabr wa-al-Muqabala
  type: book
  default: al-jabr-wa-al-muqabala
  others:
    - al-jabr-wa-al-muqabala-li-abi-kamil
    - al-jabr-wa-al-muqabala-li-abi-hanifa-al-dinawari
    - al-jabr-wa-l-muqabala-sahl-ibn-bishr
  reason: This book is much better known than the other of that title.

- names:
    - جواهر الكلام
    - Jawahir al-Kalam
  type: book
  default: jawahir-al-kalam
  others:
    - jawahir-al-kalam-li-al-iji
  reason: This book is much better known than the other of that title.

- names:
    - جامع المتون
    - Jami al-Mutun
  type: book
  ask:
    - jami-al-mutun
    - jami-al-mutun-hajji-khalifa

- names:
    - الجمع والفرق
    - al-Jam wa-l-Farq
  type: book
  default: al-jam-wa-al-farq
  others:
    - al-jam-wa-al-farq-li-al-armanti
  reason: This book is much better known than the other of that title.

- names:
    - الجوهرة في نسب النبي وأصحابه العشرة
    - al-Jawhara fi Nasab al-Nabi wa-Ashabihi al-Ashara
  type: book
  ask:
    - al-jawhara-fi-nasab-al-nabi-wa-ashabihi-al-ashara
    - al-jawhara-fi-nasab-al-nabi-wa-ashabihi-al-ashara-abu-al-barakat-al-anbari

- names:
    - جواهر الفقه
    - Jawahir al-Fiqh
  type: book
  default: jawahir-al-fiqh
  others:
    - jawahir-al-fiqh-nizam-al-din-al-marghinani
  reason: This book is much better known than the other of that title.

- names:
    - جمهرة النسب
    - Jamharat al-Nasab
  type: book
  default: jamharat-al-nasab
  others:
    - jamharat-al-nasab-abu-al-faraj-al-isfahani
  reason: This book is much better known than the other of that title.

- names:
    - الجامع الصغير في النحو
    - al-Jami al-Saghir fi al-Nahw
  type: book
  default: al-jami-al-saghir-fi-al-nahw
  others:
    - al-jami-al-saghir-fi-al-nahw-muhammad-ibn-sharaf-al-kallai
  reason: This book is much better known than the other of that title.

- names:
    - الجواهر والدرر
    - al-Jawahir wa-l-Durar
  type: book
  ask:
    - al-jawahir-wa-al-durar
    - al-jawahir-wa-al-durar-li-al-sharani

- names:
    - جامع المسائل
    - Jami al-Masa'il
  type: book
  ask:
    - jami-al-masail-ibn-taymiyya
    - jami-al-masail-li-al-akhtari

- names:
    - جام جم
    - Jam-i Jam
  type: book
  default: jam-i-jam
  others:
    - jam-i-jam-farhad-mirza
  reason: This book is much better known than the other of that title.

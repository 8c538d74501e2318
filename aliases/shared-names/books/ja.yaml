- names:
    - جمع الجوامع
    - Jam al-Jawami
  type: book
  ask:
    - jam-al-jawami-al-subki
    - jam-al-jawami-al-suyuti

- names:
    - الجمع بين الصحيحين
    - al-Jam bayn al-Sahihayn
  type: book
  ask:
    - al-jam-bayn-al-sahihayn-al-humaydi
    - al-jam-bayn-al-sahihayn-al-ishbili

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

- names:
    - الجامع الصغير
    - al-Jami al-Saghir
  type: book
  ask:
    - al-jami-al-saghir-al-suyuti
    - al-jami-al-saghir-al-shaybani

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
  reason: This book is much better known than the other of that title.

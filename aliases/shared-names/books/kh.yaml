- names:
    - الخشوع في الصلاة
    - al-Khushu fi al-Salat
  type: book
  ask:
    - al-dhull-wa-al-inkisar
    - al-khushu-fi-al-salat-muhammad-ibn-lutfi-al-sabbagh

- names:
    - الخراج
    - al-Kharaj
  type: book
  default: al-kharaj-abu-yusuf
  others:
    - al-kharaj-yahya-ibn-adam
    - al-kharaj-wa-sinaat-al-kitaba
    - al-kharaj-li-ibn-sahl-al-ahwal
  reason: Kitab al-Kharaj alone is Abu Yusuf's.

- names:
    - خزانة الأدب
    - Khizanat al-Adab
  type: book
  default: khizanat-al-adab-al-baghdadi
  others:
    - khizanat-al-adab-ibn-hijja
  reason: Khizanat al-Adab alone is al-Baghdadi's; Ibn Hijja's is cited with his name.

- names:
    - خلق الإنسان
    - Khalq al-Insan
  type: book
  default: khalq-al-insan
  others:
    - khalq-al-insan-abu-ziyad-al-kilabi
    - khalq-al-insan-li-muhammad-ibn-habib-al-baghdadi
    - khalq-al-insan-li-al-zajjaj
    - khalq-al-insan-li-said-ibn-hibat-allah
    - khalq-al-insan-thabit-ibn-abi-thabit
    - khalq-al-insan-li-dawud-ibn-al-haytham-al-tanukhi
    - khalq-al-insan-ibn-faris
    - khalq-al-insan-li-sharaf-al-din-ibn-al-rahbi
    - khalq-al-insan-abu-musa-al-hamid
    - khalq-al-insan-sadan-ibn-al-mubarak
    - khalq-al-insan-yusuf-ibn-abd-allah-al-zajjaji
    - khalq-al-insan-ibn-qutayba
    - khalq-al-insan-abu-muhammad-al-anbari
  reason: This book is much better known than the other of that title.

- names:
    - الخصال
    - al-Khisal
  type: book
  default: al-khisal-al-saduq
  others:
    - al-khisal-li-ibn-zarb
  reason: This book is much better known than the other of that title.

- names:
    - الخيل
    - al-Khayl
  type: book
  ask:
    - al-khayl-abu-ubayda-mamar-ibn-al-muthanna
    - al-khayl-li-al-asmai
    - al-khayl-li-al-riyashi
    - al-khayl-li-al-tawwazi

- names:
    - خسرو وشيرين
    - Khusraw wa-Shirin
  type: book
  default: khusraw-wa-shirin
  others:
    - khusraw-wa-shirin-li-al-kirmiyani
    - khusraw-va-shirin-li-abd-allah-hatifi
  reason: This book is much better known than the others of that title.

- names:
    - الخصائص
    - al-Khasa'is
  type: book
  default: al-khasais-ibn-jinni
  others:
    - al-khasais-li-al-qarafi
  reason: This book is much better known than the other of that title.

- names:
    - الخلافيات
    - al-Khilafiyyat
  type: book
  default: al-khilafiyyat-al-bayhaqi
  others:
    - al-khilafiyyat-sulayman-ibn-ali-al-qaramani
  reason: This book is much better known than the other of that title.

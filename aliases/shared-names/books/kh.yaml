- names:
    - الخراج
    - al-Kharaj
  type: book
  default: al-kharaj-abu-yusuf
  others:
    - al-kharaj-yahya-ibn-adam
    - al-kharaj-wa-sinaat-al-kitaba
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
  reason: This book is much better known than the other of that title.

- names:
    - المنهاج
    - al-Minhaj
  type: book
  ask:
    - minhaj-al-talibin
    - sharh-al-nawawi-ala-muslim
    - minhaj-al-wusul
    - minhaj-al-sunna
    - al-minhaj-fi-shuab-al-iman

- names:
    - الميزان
    - al-Mizan
  type: book
  ask:
    - mizan-al-itidal
    - al-mizan-fi-tafsir-al-quran
    - al-mizan-al-kubra

- names:
    - منهاج الصالحين
    - Minhaj al-Salihin
  type: book
  ask:
    - minhaj-al-salihin-al-khui
    - minhaj-al-salihin-li-al-sistani

- names:
    - ميزان الحكمة
    - Mizan al-Hikma
  type: book
  ask:
    - mizan-al-hikma
    - mizan-al-hikma-li-al-khazini

- names:
    - منهاج الأصول
    - al-Minhaj fi al-Usul
  type: book
  default: minhaj-al-wusul
  others:
    - al-minhaj-fi-al-usul-li-al-zamakhshari
  reason: This book is much better known than the other of that title.

- names:
    - مشكاة الأنوار
    - Mishkat al-Anwar
  type: book
  default: mishkat-al-anwar
  others:
    - mishkat-al-anwar-muhammad-baqir-al-majlisi
    - mishkat-al-anwar-li-ahmad-ibn-abd-allah-bafadl
  reason: This book is much better known than the others of that title.

- names:
    - منهاج الوصول إلى علم الأصول
    - Minhaj al-Wusul
  type: book
  default: minhaj-al-wusul
  others:
    - minhaj-al-wusul-ila-ilm-al-usul-li-ibn-al-jawzi
  reason: This book is much better known than the other of that title.

- names:
    - المرآة
    - al-Mir'at
  type: book
  ask:
    - al-mirat-hamdan-khuja
    - fi-al-mirat-li-abd-al-aziz-al-bishri

- names:
    - مرقاة الوصول إلى علم الأصول
    - Mirqat al-Wusul ila Ilm al-Usul
  type: book
  default: mirqat-al-wusul
  others:
    - mirqat-al-wusul-ila-ilm-al-usul-li
  reason: This book is much better known than the other of that title.

- names:
    - الملل والنحل
    - al-Milal wa-l-Nihal
  type: book
  default: al-milal-wa-al-nihal
  others:
    - al-milal-wa-al-nihal-li-abd-al-qahir-al-baghdadi
  reason: This book is much better known than the other of that title.

- names:
    - مهر ومشتري
    - Mihr wa-Mushtari
  type: book
  default: mihr-wa-mushtari
  others:
    - mihr-va-mushtari-li-muniri-al-amasi
  reason: This book is much better known than the other of that title.

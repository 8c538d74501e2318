- names:
    - الكفاية
    - al-Kifaya
  type: book
  ask:
    - al-kifaya-fi-ilm-al-riwaya
    - kifayat-al-usul
    - kifayat-al-akhyar
    - kifayat-al-nabih
    - al-kifaya-li-al-jajarmi
    - al-kifaya-abu-al-qasim-al-saymari

- names:
    - الكتاب
    - al-Kitab
  type: book
  ask:
    - kitab-sibawayh
    - mukhtasar-al-quduri

- names:
    - كتاب التوحيد
    - Kitab al-Tawhid
    - التوحيد
    - al-Tawhid
  type: book
  default: kitab-al-tawhid-ibn-abd-al-wahhab
  others:
    - al-tawhid-ibn-khuzayma
    - al-tawhid-al-maturidi
    - al-tawhid-ibn-manda
    - al-tawhid-al-saduq
    - al-tawhid-li-al-fawzan
    - al-tawhid-abd-al-ghani-al-maqdisi
  reason: With no author named, this is nearly always Muhammad ibn Abd al-Wahhab's primer.

- names:
    - كتاب الصلاة
    - Kitab al-Salat
  type: book
  ask:
    - al-salat-wa-ahkam-tarikiha
    - kitab-al-salat-li-murtada-al-ansari

- names:
    - كتاب المقالات
    - Kitab al-Maqalat
  type: book
  ask:
    - atwaq-al-dhahab
    - kitab-al-maqalat

- names:
    - كتاب النجاة
    - Kitab al-Najat
  type: book
  default: al-najat-ibn-sina
  others:
    - kitab-al-najat-al-nasir-ahmad-ibn-yahya
  reason: This book is much better known than the other of that title.

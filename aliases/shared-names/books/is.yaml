- names:
    - الإشراف
    - al-Ishraf
  type: book
  ask:
    - al-ishraf-ibn-al-mundhir
    - al-ishraf-abd-al-wahhab

- names:
    - Isagoge
  type: book
  ask:
    - isaghuji
    - isaghuji-furfuriyus

- names:
    - al-Isharat al-Ilahiyya
  type: book
  ask:
    - al-isharat-al-ilahiyya-al-tawhidi
    - al-isharat-al-ilahiyya-najm-al-din-al-tufi

- names:
    - İslâm Hukuk Felsefesi
  type: book
  ask:
    - maqasid-al-sharia-ibn-ashur
    - ilm-usul-al-fiqh-khallaf

- names:
    - الاستقامة
    - al-Istiqama
  type: book
  default: al-istiqama-ibn-taymiyya
  others:
    - al-istiqama-li-al-kudami
  reason: This book is much better known than the other of that title.

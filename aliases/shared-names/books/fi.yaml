- names:
    - الفقه الميسر
    - al-Fiqh al-Muyassar
  type: book
  ask:
    - al-fiqh-al-muyassar
    - al-fiqh-al-muyassar-al-tayyar

- names:
    - فقه السيرة
    - Fiqh al-Sira
  type: book
  ask:
    - fiqh-al-sira-al-buti
    - fiqh-al-sira-al-ghazali

- names:
    - الفتن
    - al-Fitan
  type: book
  default: al-fitan-nuaym-ibn-hammad
  others:
    - al-fitan-hanbal-ibn-ishaq
  reason: This book is much better known than the other of that title.

- names:
    - فقه الأسرة
    - Fiqh al-Usra
  type: book
  ask:
    - fiqh-al-usra-ahmad-ali-taha-rayyan
    - fiqh-al-usra-muhammad-al-mukhtar-al-shinqiti

- names:
    - فقه الشريعة
    - Fiqh al-Shari'a
  type: book
  ask:
    - fiqh-al-sharia
    - al-fiqh-wa-al-sharia

- names:
    - فقه المعاملات
    - Fiqh al-Mu'amalat
  type: book
  ask:
    - fiqh-al-muamalat-collective
    - fiqh-al-muamalat-abd-al-aziz-muhammad-azzam

- names:
    - فقه السيرة النبوية
    - Fiqh al-Sira al-Nabawiyya
  type: book
  default: fiqh-al-sira-al-buti
  others:
    - fiqh-al-sira-al-nabawiyya-li-munir-al-ghadban
  reason: This book is much better known than the other of that title.

- names:
    - في النقد الأدبي
    - Fi al-Naqd al-Adabi
  type: book
  ask:
    - al-naqd-al-adabi-li-ahmad-amin
    - fi-al-naqd-al-adabi

- names:
    - فرق الشيعة
    - Firaq al-Shi'a
  type: book
  default: firaq-al-shia
  others:
    - firaq-al-shia-li-sad-ibn-abd-allah-al-ashari-al-qummi
  reason: This book is much better known than the other of that title.

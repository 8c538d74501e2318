- names:
    - أحمد بن علي بن أحمد
  type: author
  ask:
    - ahmad-ibn-ali-al-najashi
    - al-qalqashandi
    - ibn-al-badhish
    - ibn-al-fasih
    - ibn-zunbul-al-rammal

- names:
    - أحمد بن محمد بن إسماعيل
  type: author
  ask:
    - ahmad-al-tahtawi
    - abu-bakr-ibn-al-muhandis

- names:
    - محمد بن أحمد بن إبراهيم
  type: author
  ask:
    - abu-ahmad-al-assal
    - ibn-al-hattab-al-razi
    - ibn-kaysan-al-nahwi

- names:
    - أحمد بن عبد الله بن أحمد
  type: author
  ask:
    - ahmad-ibn-abd-allah-al-bali
    - abu-mansur-al-farghani

- names:
    - أحمد بن علي بن إبراهيم
  type: author
  default: ahmad-al-badawi
  others:
    - al-rashid-ibn-al-zubayr
  reason: This author is much better known than the other of that name.

- names:
    - أحمد بن محمد بن عبد الرحمن
  type: author
  ask:
    - ahmad-al-khalluf
    - izz-al-din-al-husayni

- names:
    - أحمد بن مصطفى بن محمد
  type: author
  ask:
    - ahmad-al-alawi
    - ahmad-burnaz

- names:
    - أحمد بن محمد بن المختار
  type: author
  default: ahmad-al-tijani
  others:
    - ahmad-al-bakkay-al-kunti
  reason: This author is much better known than the other of that name.

- names:
    - أحمد بن محمد بن عبد الكريم
  type: author
  default: ahmad-al-ushmuni
  others:
    - ibn-sahl-al-ahwal
  reason: This author is much better known than the other of that name.

- names:
    - أحمد بن أحمد بن محمد
  type: author
  ask:
    - ahmad-al-sujai
    - ahmad-al-muta

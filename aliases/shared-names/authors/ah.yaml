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
    - أحمد بن علي بن إبراهيم
  type: author
  ask:
    - ahmad-al-badawi
    - al-rashid-ibn-al-zubayr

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
  ask:
    - ahmad-al-tijani
    - ahmad-al-bakkay-al-kunti

- names:
    - أحمد بن أحمد بن محمد
  type: author
  ask:
    - ahmad-zarruq
    - ahmad-al-sujai
    - ahmad-al-muta
    - ahmad-al-shaddadi

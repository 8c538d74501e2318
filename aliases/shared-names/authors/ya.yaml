- names:
    - أبو يعلى
    - Abu Ya'la
  type: author
  ask:
    - abu-yala-al-mawsili
    - al-qadi-abu-yala
    - abu-yala-al-khalili

- names:
    - محمد بن يحيى بن عبد الله
  type: author
  ask:
    - muhammad-ibn-yahya-al-dhuhli
    - abu-bakr-al-suli

- names:
    - ابن المنجم
  type: author
  ask:
    - yahya-ibn-ali-al-munajjim
    - ali-ibn-harun-al-munajjim

- names:
    - يحيى بن محمد بن محمد
  type: author
  ask:
    - yahya-ibn-khaldun
    - sharaf-al-din-al-munawi

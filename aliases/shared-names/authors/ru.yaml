- names:
    - ابن رشد
    - Ibn Rushd
  type: author
  default: ibn-rushd-al-hafid
  others:
    - ibn-rushd-al-jadd
  reason: Outside Maliki law books, Ibn Rushd alone is the grandson, Averroes.

- names:
    - الروياني
    - al-Ruyani
  type: author
  ask:
    - abu-al-mahasin-al-ruyani
    - abu-bakr-al-ruyani

- names:
    - محمد بن أحمد بن محمد
  type: author
  ask:
    - ibn-rushd-al-hafid
    - jalal-al-din-al-mahalli
    - ibn-juzayy
    - mayyara
    - muhammad-illish
    - ibn-abi-al-fawaris
    - ibn-ghazi-al-miknasi
    - abu-abd-allah-al-muqaddami
    - abu-sad-al-amidi
    - ibn-abi-al-saqr-al-anbari
    - ibn-al-diya-al-makki
    - abu-al-muzaffar-al-abiwardi
    - ibn-al-lahham-al-tilimsani
    - shula-al-mawsili
    - karim-al-din-al-khalwati
    - al-sharif-al-gharnati
    - ibn-marzuq-al-khatib
    - muhibb-al-din-ibn-al-imam
    - ibn-marzuq-al-hafid
    - ibn-al-shamma-al-hintati
    - muhammad-ibn-ahmad-al-tarasusi
    - muhammad-ibn-ahmad-al-misnawi
    - muhammad-al-rahuni

- names:
    - محمد بن عمر بن محمد
  type: author
  ask:
    - ibn-rushayd-al-sabti
    - ibn-al-jiabi
    - ibn-khamis-al-tilimsani
    - zahir-al-din-al-nawjabadhi

- names:
    - محمد بن أحمد بن محمد بن أحمد
  type: author
  ask:
    - ibn-rushd-al-hafid
    - abu-jafar-al-simnani

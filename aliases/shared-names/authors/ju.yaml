- names:
    - الجرجاني
    - al-Jurjani
  type: author
  ask:
    - abd-al-qahir-al-jurjani
    - al-sharif-al-jurjani
    - al-qadi-al-jurjani
    - ibn-adi

- names:
    - الجويني
    - al-Juwayni
  type: author
  default: al-juwayni
  others:
    - abu-muhammad-al-juwayni
  reason: Al-Juwayni alone is Imam al-Haramayn; his father is cited as Abu Muhammad.

- names:
    - محمد بن علي بن إبراهيم
  type: author
  ask:
    - ibn-abi-jumhur-al-ahsai
    - izz-al-din-ibn-shaddad
    - ibn-zurayq-al-jizi
    - al-mirza-muhammad-al-astarabadi
    - muhammad-ibn-ali-al-harrasi

- names:
    - ابن جميع
  type: author
  ask:
    - ibn-jumay-al-saydawi
    - hibat-allah-ibn-jumay

- names:
    - ابن الجندي
  type: author
  ask:
    - ibn-al-jundi-al-muqri
    - abu-al-hasan-ibn-al-jundi

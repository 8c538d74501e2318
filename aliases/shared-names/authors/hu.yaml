- names:
    - الحميدي
    - al-Humaydi
  type: author
  ask:
    - abu-bakr-al-humaydi
    - abu-abd-allah-al-humaydi

- names:
    - الحسين بن علي بن يزيد
  type: author
  ask:
    - al-husayn-al-karabisi
    - abu-ali-al-naysaburi

- names:
    - محمد بن محمد بن عمر
  type: author
  ask:
    - husam-al-din-al-akhsikathi
    - qutb-al-din-ibn-sultan
    - abu-al-wafa-al-rifai

- names:
    - محمد بن أحمد بن عبد الرحمن
  type: author
  ask:
    - abu-al-husayn-al-malati
    - abu-bakr-al-dhakwani

- names:
    - الحسن بن أحمد بن محمد
  type: author
  ask:
    - abu-al-husayn-al-jallabi
    - abu-muhammad-al-makhladi

- names:
    - ابن الأهدل
  type: author
  ask:
    - al-husayn-ibn-abd-al-rahman-al-ahdal
    - abu-bakr-ibn-abi-al-qasim-al-ahdal

- names:
    - الرافعي
    - al-Rafi'i
  type: author
  ask:
    - abu-al-qasim-al-rafii
    - mustafa-sadiq-al-rafii

- names:
    - الرملي
    - al-Ramli
  type: author
  default: shams-al-din-al-ramli
  others:
    - shihab-al-din-al-ramli
  reason: In Shafi'i law, al-Ramli alone is the son, the author of Nihayat al-Muhtaj.

- names:
    - الرازي
    - al-Razi
  type: author
  ask:
    - fakhr-al-din-al-razi
    - abu-bakr-al-razi
    - abu-hatim-al-razi
    - abu-zura-al-razi
    - zayn-al-din-al-razi
    - al-jassas
    - ibn-abi-hatim
    - qutb-al-din-al-razi

- names:
    - عبد الرحمن بن أحمد بن محمد
  type: author
  default: abd-al-rahman-al-jami
  others:
    - ibn-abi-shurayh
  reason: This author is much better known than the other of that name.

- names:
    - عبد الرحمن المحمود
  type: author
  ask:
    - abd-al-rahman-ibn-salih-al-mahmud
    - abd-al-rahman-mahmud

- names:
    - ابن طاووس
  type: author
  default: radi-al-din-ibn-tawus
  others:
    - jamal-al-din-ibn-tawus
    - abd-al-karim-ibn-tawus
  reason: This author is much better known than the others of that name.

- names:
    - ابن أبي الربيع
  type: author
  ask:
    - ibn-abi-al-rabi-al-ishbili
    - shihab-al-din-ibn-abi-al-rabi

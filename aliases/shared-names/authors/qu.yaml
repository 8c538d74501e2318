- names:
    - ابن قدامة
    - Ibn Qudama
  type: author
  default: ibn-qudama
  others:
    - najm-al-din-ibn-qudama
    - ibn-abi-umar-al-maqdisi
    - shams-al-din-ibn-abd-al-hadi
  reason: Ibn Qudama alone is Muwaffaq al-Din, the author of al-Mughni.

- names:
    - القرطبي
    - al-Qurtubi
  type: author
  default: al-qurtubi
  others:
    - abu-al-abbas-al-qurtubi
  reason: Al-Qurtubi alone is the Qur'an commentator; his teacher is usually cited with his kunya or as the author of al-Mufhim.

- names:
    - أحمد بن محمد بن أحمد
  type: author
  ask:
    - al-quduri
    - al-dardir
    - abu-al-fadl-al-maydani
    - abu-tahir-al-silafi
    - al-maqqari
    - abu-ali-al-baradani
    - al-basili
    - abu-al-husayn-ibn-al-qattan
    - abu-nasr-al-haddadi
    - abu-hamid-al-isfarayini
    - abu-al-abbas-al-jurjani
    - taj-al-din-al-sharishi
    - ahmad-al-hadrawi
    - ahmad-al-shuwayki
    - abu-al-abbas-al-ruyani

- names:
    - سعيد بن هبة الله
  type: author
  ask:
    - qutb-al-din-al-rawandi
    - said-ibn-hibat-allah

- names:
    - محمد بن عمر بن عبد العزيز
  type: author
  ask:
    - ibn-al-qutiyya
    - abu-amr-al-kashshi

- names:
    - عبد الله بن أحمد بن محمد
  type: author
  ask:
    - ibn-qudama
    - abd-allah-ibn-ahmad
    - ibn-al-mughallis

- names:
    - محمد بن أحمد بن أبي بكر
  type: author
  ask:
    - al-qurtubi
    - al-muqaddasi-al-bashshari

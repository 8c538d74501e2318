- names:
    - ابن عربي
  type: author
  default: muhyi-al-din-ibn-arabi
  others:
    - abu-bakr-ibn-al-arabi
  reason: In Arabic script the Sufi is written without the article, to tell him from the Maliki judge.

- names:
    - ابن مفلح
    - Ibn Muflih
  type: author
  ask:
    - shams-al-din-ibn-muflih
    - burhan-al-din-ibn-muflih
    - taqi-al-din-ibn-muflih

- names:
    - المباركفوري
    - al-Mubarakfuri
    - Mubarakpuri
  type: author
  ask:
    - safi-al-rahman-al-mubarakfuri
    - abd-al-rahman-al-mubarakfuri
    - ubayd-allah-al-mubarakfuri

- names:
    - المرادي
    - al-Muradi
  type: author
  ask:
    - ibn-umm-qasim-al-muradi
    - muhammad-khalil-al-muradi

- names:
    - محمد بن علي بن محمد
  type: author
  ask:
    - muhyi-al-din-ibn-arabi
    - al-shawkani
    - ibn-abi-al-izz
    - al-haskafi
    - muhammad-ibn-ali-al-rahbi
    - ibn-al-azraq-al-gharnati
    - abu-ahmad-al-karaji-al-qassab
    - abu-sahl-al-harawi
    - ibn-al-imrani
    - abu-abd-allah-al-damaghani-al-kabir
    - muhammad-ibn-ali-al-azimi
    - al-hajj-al-shutaybi
    - muhammad-ibn-al-sharif-al-jurjani
    - abu-al-fath-al-halwani

- names:
    - عبد الرحمن بن محمد بن عبد الرحمن
  type: author
  ask:
    - mujir-al-din-al-ulaymi
    - abd-al-rahman-al-kuzbari

- names:
    - أحمد بن محمد بن منصور
  type: author
  ask:
    - ibn-al-munayyir
    - abu-al-husayn-al-ali
    - shihab-al-din-al-ushmuni

- names:
    - القاضي التنوخي
  type: author
  default: al-muhassin-al-tanukhi
  others:
    - abu-al-qasim-al-tanukhi
  reason: This author is much better known than the other of that name.

- names:
    - عمر بن علي بن أحمد
  type: author
  ask:
    - ibn-al-mulaqqin
    - abu-hafs-al-zanjani

- names:
    - ابن الساعاتي
  type: author
  ask:
    - muzaffar-al-din-ibn-al-saati
    - baha-al-din-ibn-al-saati

- names:
    - أحمد بن عبد الله بن محمد
  type: author
  ask:
    - muhibb-al-din-al-tabari
    - ibn-amira-al-makhzumi

- names:
    - ابن المنير
  type: author
  default: ibn-al-munayyir
  others:
    - ibn-al-munayyir-al-bali
    - zayn-al-din-ibn-al-munayyir
  reason: This author is much better known than the others of that name.

- names:
    - محمد بن علي بن يوسف
  type: author
  ask:
    - ibn-muyassar
    - muhyi-al-din-al-fanari

- names:
    - مصطفى بن أحمد بن محمد
  type: author
  ask:
    - mustafa-al-zarqa
    - mustafa-asad-al-luqaymi

- names:
    - محمد بن موسى بن محمد
  type: author
  ask:
    - muhammad-ibn-musa-al-dawali
    - muhammad-ibn-musa-al-jammazi

- names:
    - محمد بن عبد الله بن عبد المنعم
  type: author
  ask:
    - ibn-abd-al-munim-al-himyari
    - muhammad-ibn-abd-allah-al-jarawani

- names:
    - ابن تيمية
    - Ibn Taymiyya
  type: author
  default: ibn-taymiyya
  others:
    - majd-al-din-ibn-taymiyya
  reason: His grandfather is called Majd al-Din or Abu al-Barakat to tell them apart.

- names:
    - الطبري
    - al-Tabari
  type: author
  default: al-tabari
  others:
    - muhibb-al-din-al-tabari
    - ali-ibn-rabban-al-tabari
    - al-kiya-al-harrasi
  reason: Al-Tabari alone is Ibn Jarir, the historian and Qur'an commentator.

- names:
    - الطبرسي
    - al-Tabrisi
  type: author
  ask:
    - al-fadl-ibn-al-hasan-al-tabrisi
    - abu-mansur-al-tabrisi
    - husayn-al-nuri

- names:
    - التهانوي
    - al-Tahanawi
  type: author
  ask:
    - ashraf-ali-thanawi
    - al-tahanawi-muhammad-ala
    - zafar-ahmad-al-uthmani

- names:
    - الطهطاوي
    - al-Tahtawi
  type: author
  ask:
    - rifaa-al-tahtawi
    - ahmad-al-tahtawi

- names:
    - الطنطاوي
    - al-Tantawi
  type: author
  ask:
    - ali-al-tantawi
    - muhammad-sayyid-tantawi

- names:
    - ابن طباطبا
  type: author
  ask:
    - ibn-tabataba-al-alawi
    - abu-al-qasim-ibn-tabataba

- names:
    - ابن غلبون
  type: author
  ask:
    - abu-al-tayyib-ibn-ghalbun
    - tahir-ibn-ghalbun

- names:
    - محمد بن علي بن عطية
  type: author
  ask:
    - abu-talib-al-makki
    - muhammad-ibn-alwan-al-hamawi

- names:
    - سليمان بن محمد بن عبد الله
  type: author
  ask:
    - ibn-al-tarawa
    - al-mawla-sulayman-al-alawi
    - sulayman-al-hawwat

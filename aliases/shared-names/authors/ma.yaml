- names:
    - ابن ميمون
    - Ibn Maymun
  type: author
  default: musa-ibn-maymun
  others:
    - ibn-maymun-al-baghdadi
  reason: Ibn Maymun alone is Maimonides.

- names:
    - المحاملي
    - al-Mahamili
  type: author
  ask:
    - al-husayn-al-mahamili
    - ibn-al-mahamili

- names:
    - المقدسي
    - al-Maqdisi
  type: author
  ask:
    - ibn-qudama
    - abd-al-ghani-al-maqdisi
    - diya-al-din-al-maqdisi
    - al-muqaddasi-al-bashshari
    - baha-al-din-al-maqdisi
    - al-mutahhar-al-maqdisi

- names:
    - الموصلي
    - al-Mawsili
  type: author
  ask:
    - ibn-mawdud-al-mawsili
    - abu-yala-al-mawsili

- names:
    - الميداني
    - al-Maydani
  type: author
  ask:
    - abu-al-fadl-al-maydani
    - abd-al-ghani-al-maydani
    - abd-al-rahman-habannaka

- names:
    - أحمد بن عبد الرحمن بن محمد
  type: author
  ask:
    - ibn-mada
    - najm-al-din-ibn-qudama
    - ahmad-al-saati
    - ahmad-al-warithi

- names:
    - محمد بن محمد بن محمود
  type: author
  ask:
    - al-maturidi
    - al-babarti
    - khwajah-muhammad-parsa

- names:
    - علي بن الحسين بن علي
  type: author
  default: al-masudi
  others:
    - abu-al-hasan-al-baquli
    - izz-al-din-al-mawsili
    - ali-ibn-al-husayn-al-bayhaqi
    - ibn-kujak-al-warraq
  reason: This author is much better known than the others of that name.

- names:
    - محمد بن علي بن عمر
  type: author
  ask:
    - al-mazari
    - ibn-askar-al-shafshawani

- names:
    - ابن المرحل
  type: author
  ask:
    - malik-ibn-al-murahhal
    - sadr-al-din-ibn-al-wakil

- names:
    - محمد بن محمود بن محمد
  type: author
  ask:
    - muhammad-ibn-mahmud-al-isfahani
    - muhammad-ibn-mahmud-al-zawzani
    - muhammad-ibn-mahmud-al-samarqandi
    - ibn-al-annabi

- names:
    - إسماعيل بن إبراهيم بن محمد
  type: author
  ask:
    - majd-al-din-al-bilbaysi
    - ismail-ibn-ibrahim-al-qarrab
    - ibn-sharaf-al-maqdisi

- names:
    - ابن مرزوق
  type: author
  ask:
    - ibn-marzuq-al-khatib
    - ibn-marzuq-al-hafid

- names:
    - ابن المرزبان
  type: author
  ask:
    - ibn-al-marzuban-al-muhawwali
    - abu-al-hasan-ibn-al-marzuban

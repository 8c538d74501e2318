- names:
    - القزويني
    - al-Qazwini
  type: author
  ask:
    - zakariyya-al-qazwini
    - al-khatib-al-qazwini
    - najm-al-din-al-katibi

- names:
    - الحسين بن محمد بن أحمد
  type: author
  ask:
    - al-qadi-husayn
    - abu-ali-al-ghassani-al-jayyani
    - abu-ali-al-masarjisi
    - husayn-al-usfur

- names:
    - ابن القطان
  type: author
  default: ibn-al-qattan-al-fasi
  others:
    - abu-al-husayn-ibn-al-qattan
  reason: This author is much better known than the other of that name.

- names:
    - أبو القاسم التنوخي
  type: author
  ask:
    - abu-al-qasim-al-tanukhi
    - ali-ibn-al-muhassin-al-tanukhi

- names:
    - ابن الصفار
  type: author
  ask:
    - abu-al-qasim-ibn-al-saffar
    - yunus-ibn-abd-allah-ibn-mughith

- names:
    - ابن القيسراني
  type: author
  ask:
    - ibn-al-qaysarani
    - ibn-al-qaysarani-al-shair

- names:
    - عبد القادر بن محمد بن أحمد
  type: author
  ask:
    - abd-al-qadir-al-fayyumi
    - abd-al-qadir-al-shadhili-al-muadhdhin

- names:
    - محمد بن قاسم بن محمد
  type: author
  ask:
    - ibn-qasim-al-ghazzi
    - al-muayyad-billah-muhammad-ibn-al-qasim

- names:
    - محمد بن علي بن إسماعيل
  type: author
  ask:
    - al-qaffal-al-shashi
    - mabraman

- names:
    - عبد القادر بن علي بن أحمد
  type: author
  ask:
    - abd-al-qadir-al-tibi-al-shadhili
    - abd-al-qadir-al-badri

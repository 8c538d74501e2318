- id: talkhis-al-miftah
  name:
    ar: تلخيص المفتاح
    en: Talkhis al-Miftah
    translit: Talkhīṣ al-Miftāḥ
  genres:
    - rhetoric
  prominence: 3
  aliases:
    popular-name:
      - التلخيص في علوم البلاغة
  relations:
    abridgement-of:
      - miftah-al-ulum
  ids:
    openiti: 0739JalalDinQazwini.TalkhisMiftah
  note: Shamela has no separate copy, but has commentaries on it, such as al-Idah fi Ulum al-Balagha.
  review:
    status: model-labelled

- id: al-idah-fi-ulum-al-balagha
  name:
    ar: الإيضاح في علوم البلاغة
    en: al-Idah fi Ulum al-Balagha
    translit: al-Īḍāḥ fī ʻulūm al-balāghah
  genres:
    - rhetoric
  prominence: 3
  aliases:
    short-title:
      - الإيضاح
  editions:
    - shamela: 7380
      editor: محمد عبد المنعم خفاجي
      publisher: دار الجيل
  relations:
    commentary-on:
      - talkhis-al-miftah
  ids:
    openiti: 0739JalalDinQazwini.IdahFiCulumBalagha
  review:
    status: model-labelled

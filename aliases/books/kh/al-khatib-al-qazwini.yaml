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
  sources:
    - work: kashf
      at: 1/473
      for:
        - name
        - author
    - work: fihrist
      at: work_20415
      for:
        - name
        - author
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
      place: بيروت
      volumes: 3
  relations:
    commentary-on:
      - talkhis-al-miftah
  ids:
    openiti: 0739JalalDinQazwini.IdahFiCulumBalagha
  sources:
    - work: kashf
      at: 1/210
      for:
        - author
    - work: kahhala
      at: 10/145
      for:
        - author
    - work: fihrist
      at: work_2884
      for:
        - author
  review:
    status: model-labelled

- id: al-shadhr-al-marjani
  name:
    ar: الشذر المرجاني من شعر الأرجاني
    en: al-Shadhr al-Marjani min Shi'r al-Arrajani
    translit: al-Shadhr al-marjānī min shiʻr al-Arrajānī
  genres:
    - poetry
  prominence: 2
  sources:
    - work: kashf
      at: 2/1692
      for:
        - name
        - author
    - work: hadiyya
      at: 2/150
      for:
        - name
        - author
    - work: kahhala
      at: 10/145
      for:
        - name
        - author
  review:
    status: model-labelled

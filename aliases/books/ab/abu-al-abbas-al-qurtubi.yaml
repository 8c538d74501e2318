- id: al-mufhim
  name:
    ar: المفهم لما أشكل من تلخيص كتاب مسلم
    en: al-Mufhim
    translit: al-Mufhim li-mā ashkala min talkhīṣ kitāb Muslim
  genres:
    - hadith-commentary
  prominence: 3
  aliases:
    short-title:
      - المفهم
  editions:
    - shamela: 132524
      editor: محيي الدين ديب ميستو وأحمد محمد السيد ويوسف علي بديوي ومحمود إبراهيم بزال
      publisher: دار ابن كثير
      place: دمشق
      year: 1417/1996
      volumes: 7
  relations:
    commentary-on:
      - sahih-muslim
  ids:
    openiti: 0656AbuCabbasAnsariQurtubi.Mufhim
  sources:
    - work: hadiyya
      at: 1/96
      for:
        - name
        - author
    - work: kahhala
      at: 2/27
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ikhtisar-sahih-al-bukhari-wa-bayan-gharibihi
  name:
    ar: اختصار صحيح البخاري وبيان غريبه
    en: Ikhtisar Sahih al-Bukhari wa-Bayan Gharibihi
  role: abridger
  genres:
    - hadith-collections
  prominence: 2
  editions:
    - shamela: 127656
      editor: رفعت فوزي عبد المطلب
      publisher: دار النوادر
      place: دمشق
      year: 1435/2014
      volumes: 5
  relations:
    abridgement-of:
      - sahih-al-bukhari
  ids:
    openiti: 0656AbuCabbasAnsariQurtubi.IkhtisarSahihBukhari
  sources:
    - work: hadiyya
      at: 1/96
      for:
        - author
  review:
    status: model-labelled

- id: kashf-al-qina-an-hukm-al-wajd-wa-al-sama
  name:
    ar: كشف القناع عن حكم الوجد والسماع
    en: Kashf al-Qina an Hukm al-Wajd wa-l-Sama
    translit: Kashf al-qināʻ ʻan ḥukm al-wajd wa-al-samāʻ
  genres:
    - fiqh-topics
  prominence: 2
  sources:
    - work: kashf
      at: 2/1493
      for:
        - author
      says:
        name: كشف القناع عن الوجد والسماع
    - work: hadiyya
      at: 1/96
      for:
        - author
      says:
        name: كشف القناع عن الوجد والسماع
    - work: kahhala
      at: 2/27
      for:
        - name
        - author
    - work: tdv
      at: kurtubi-ahmed-b-omer
      for:
        - name
        - author
  review:
    status: model-labelled

- id: talkhis-sahih-muslim-li-abi-al-abbas-al-qurtubi
  name:
    ar: تلخيص صحيح مسلم لأبي العباس القرطبي
    en: Talkhis Sahih Muslim li-Abi al-Abbas al-Qurtubi
    translit: Talkhīṣ Ṣaḥīḥ Muslim li-Abī al-ʻAbbās al-Qurṭubī
  genres:
    - hadith-collections
  prominence: 2
  relations:
    abridgement-of:
      - sahih-muslim
  sources:
    - work: tdv
      at: kurtubi-ahmed-b-omer
      for:
        - name
        - author
  review:
    status: model-labelled

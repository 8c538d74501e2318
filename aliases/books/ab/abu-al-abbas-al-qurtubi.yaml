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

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
  relations:
    commentary-on:
      - sahih-muslim
  ids:
    openiti: 0656AbuCabbasAnsariQurtubi.Mufhim
  review:
    status: model-labelled

- id: ikhtisar-sahih-al-bukhari-wa-bayan-gharibihi
  name:
    ar: اختصار صحيح البخاري وبيان غريبه
    en: Ikhtisar Sahih al-Bukhari wa-Bayan Gharibihi
  genres:
    - hadith-collections
  prominence: 2
  editions:
    - shamela: 127656
  relations:
    abridgement-of:
      - sahih-al-bukhari
  ids:
    openiti: 0656AbuCabbasAnsariQurtubi.IkhtisarSahihBukhari
  review:
    status: model-labelled

- id: al-muarrab
  name:
    ar: المعرب من الكلام الأعجمي
    en: al-Mu'arrab
    translit: al-Muʻarrab min al-kalām al-aʻjamī
  genres:
    - dictionaries
    - philology
  prominence: 3
  aliases:
    short-title:
      - المعرب
  sources:
    - work: kahhala
      at: 13/53
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-takmila-wa-al-dhayl-ala-durrat-al-ghawwas
  name:
    ar: التكملة والذيل على درة الغواص
    en: al-Takmila wa-l-Dhayl ala Durrat al-Ghawwas
  genres:
    - philology
  prominence: 2
  aliases:
    popular-name:
      - التكملة فيما يلحن فيه العامة
      - تكملة إصلاح ما تغلط فيه العامة
  editions:
    - shamela: 29604
      editor: عبد الحفيظ فرغلي علي قرني
      publisher: دار الجيل
      place: بيروت
      year: 1417/1996
      volumes: 1
  relations:
    continuation-of:
      - durrat-al-ghawwas
  ids:
    openiti: 0540AbuMansurJawaliqi.TakmilaCalaDurratGhawass
  sources:
    - work: kahhala
      at: 13/53
      for:
        - author
  review:
    status: model-labelled

- id: sharh-adab-al-katib
  name:
    ar: شرح أدب الكاتب
    en: Sharh Adab al-Katib
  genres:
    - literature
  prominence: 2
  editions:
    - shamela: 1587
      publisher: دار الكتاب العربي
      place: بيروت
      volumes: 1
  relations:
    commentary-on:
      - adab-al-katib
  ids:
    openiti: 0540AbuMansurJawaliqi.SharhAdabKatib
  sources:
    - work: hadiyya
      at: 2/483
      for:
        - name
        - author
    - work: kahhala
      at: 13/53
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ma-jaa-ala-faaltu-wa-afaltu
  name:
    ar: ما جاء على فعلت وأفعلت بمعنى واحد
    en: Ma Ja'a ala Fa'altu wa-Af'altu
  genres:
    - dictionaries
  prominence: 1
  editions:
    - shamela: 7062
      editor: ماجد الذهبي
      publisher: دار الفكر
      place: دمشق
  ids:
    openiti: 0540AbuMansurJawaliqi.MaJaaCalaFacaltu
  sources:
    - work: openiti
      at: 0540AbuMansurJawaliqi.MaJaaCalaFacaltu
      for:
        - author
  review:
    status: model-labelled

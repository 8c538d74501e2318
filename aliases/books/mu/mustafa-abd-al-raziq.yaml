- id: tamhid-li-tarikh-al-falsafa-al-islamiyya
  name:
    ar: تمهيد لتاريخ الفلسفة الإسلامية
    en: Tamhid li-Tarikh al-Falsafa al-Islamiyya
  genres:
    - philosophy
  prominence: 2
  sources:
    - work: kahhala
      at: 12/245
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-din-wa-al-wahy-wa-al-islam
  name:
    ar: الدين والوحي والإسلام
    en: al-Din wa-l-Wahy wa-l-Islam
    translit: al-Dīn wa-al-waḥy wa-al-Islām
  genres:
    - philosophy
  prominence: 2
  ids:
    openiti: 1366MustafaCabdRazzaq.DinWaWahyWaIslam
  sources:
    - work: kahhala
      at: 12/245
      for:
        - name
        - author
    - work: tdv
      at: mustafa-abdurrazik
      for:
        - name
        - author
    - work: openiti
      at: 1366MustafaCabdRazzaq.DinWaWahyWaIslam
      for:
        - name
        - author
  review:
    status: model-labelled

- id: faylasuf-al-arab-wa-al-muallim-al-thani
  name:
    ar: فيلسوف العرب والمعلم الثاني
    en: Faylasuf al-Arab wa-l-Mu'allim al-Thani
    translit: Faylasūf al-ʻArab wa-al-muʻallim al-thānī
  genres:
    - philosophy
  prominence: 2
  ids:
    openiti: 1366MustafaCabdRazzaq.FaylasufCarabWaMucallimThani
  sources:
    - work: tdv
      at: mustafa-abdurrazik
      for:
        - name
        - author
    - work: openiti
      at: 1366MustafaCabdRazzaq.FaylasufCarabWaMucallimThani
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-baha-zuhayr-li-mustafa-abd-al-raziq
  name:
    ar: البهاء زهير لمصطفى عبد الرازق
    en: al-Baha Zuhayr li-Mustafa Abd al-Raziq
  genres:
    - biography
  prominence: 1
  ids:
    openiti: 1366MustafaCabdRazzaq.BahaZuhayr
  sources:
    - work: openiti
      at: 1366MustafaCabdRazzaq.BahaZuhayr
      for:
        - name
        - author
  review:
    status: model-labelled

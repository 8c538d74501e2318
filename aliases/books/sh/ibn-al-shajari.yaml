- id: amali-ibn-al-shajari
  name:
    ar: أمالي ابن الشجري
    en: Amali Ibn al-Shajari
  genres:
    - grammar
    - literature
  prominence: 2
  aliases:
    popular-name:
      - الأمالي الشجرية
  editions:
    - shamela: 120922
      editor: الطناحي
  ids:
    openiti: 0542IbnCaliDiyaDinIbnShajari.Amali
  sources:
    - work: kahhala
      at: 13/141
      for:
        - author
  review:
    status: model-labelled

- id: ma-lam-yunshar-min-al-amali-al-shajariyya
  name:
    ar: ما لم ينشر من الأمالي الشجرية
    en: Ma Lam Yunshar min al-Amali al-Shajariyya
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 5354
      editor: حاتم صالح الضامن
      publisher: مؤسسة الرسالة
      place: بيروت
      year: 1405/1984
      volumes: 1
  relations:
    part-of:
      - amali-ibn-al-shajari
  ids:
    openiti: 0542IbnCaliDiyaDinIbnShajari.MaLamYunshar
  sources:
    - work: openiti
      at: 0542IbnCaliDiyaDinIbnShajari.MaLamYunshar
      for:
        - author
    - work: shamela
      at: "5354"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mukhtarat-shuara-al-arab
  name:
    ar: مختارات شعراء العرب
    en: Mukhtarat Shu'ara al-Arab
  genres:
    - poetry
    - literature
  prominence: 2
  aliases:
    popular-name:
      - مختارات ابن الشجري
  editions:
    - shamela: 740
      publisher: مطبعة الاعتماد
      year: 1344/1925
      volumes: 3
  ids:
    openiti: 0542IbnCaliDiyaDinIbnShajari.MukhtaratShucara
  sources:
    - work: kahhala
      at: 13/141
      for:
        - author
  review:
    status: model-labelled

- id: al-intisar-li-ibn-al-shajari
  name:
    ar: الانتصار لابن الشجري
    en: al-Intisar li-Ibn al-Shajari
  genres:
    - grammar
  prominence: 2
  sources:
    - work: kashf
      at: 1/174
      for:
        - name
        - author
    - work: hadiyya
      at: 2/505
      for:
        - name
        - author
    - work: tdv
      at: ibnus-seceri
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sharh-al-tasrif-al-muluki-li-ibn-al-shajari
  name:
    ar: شرح التصريف الملوكي لابن الشجري
    en: Sharh al-Tasrif al-Muluki li-Ibn al-Shajari
  genres:
    - grammar
  prominence: 2
  relations:
    commentary-on:
      - al-tasrif-al-muluki
  sources:
    - work: hadiyya
      at: 2/505
      for:
        - name
        - author
    - work: kahhala
      at: 13/141
      for:
        - name
        - author
    - work: tdv
      at: ibnus-seceri
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sharh-al-luma-li-ibn-al-shajari
  name:
    ar: شرح اللمع لابن الشجري
    en: Sharh al-Luma li-Ibn al-Shajari
  genres:
    - grammar
  prominence: 2
  relations:
    commentary-on:
      - al-luma-ibn-jinni
  sources:
    - work: hadiyya
      at: 2/505
      for:
        - name
        - author
    - work: kahhala
      at: 13/141
      for:
        - name
        - author
    - work: tdv
      at: ibnus-seceri
      for:
        - name
        - author
  review:
    status: model-labelled

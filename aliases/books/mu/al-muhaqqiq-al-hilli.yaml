- id: sharai-al-islam
  name:
    ar: شرائع الإسلام في مسائل الحلال والحرام
    en: Shara'i al-Islam
    translit: Sharāʼiʻ al-Islām fī masāʼil al-ḥalāl wa-al-ḥarām
  genres:
    - jafari-fiqh
  prominence: 3
  aliases:
    short-title:
      - شرائع الإسلام
    english-gloss:
      - The Laws of Islam in Matters of the Permitted and the Forbidden
  translations:
    - language: fr
      title: "Droit musulman: recueil de lois concernant les musulmans schyites"
  sources:
    - work: idah
      at: 2/42
      for:
        - name
        - author
    - work: hadiyya
      at: 1/254
      for:
        - name
        - author
    - work: kahhala
      at: 3/137
      for:
        - name
        - author
    - work: fihrist
      at: work_20377
      for:
        - author
  review:
    status: model-labelled

- id: al-mukhtasar-al-nafi
  name:
    ar: المختصر النافع
    en: al-Mukhtasar al-Nafi
  role: abridger
  genres:
    - jafari-fiqh
  prominence: 2
  relations:
    abridgement-of:
      - sharai-al-islam
  sources:
    - work: kashf
      at: 2/1922
      for:
        - author
    - work: hadiyya
      at: 1/254
      for:
        - author
  review:
    status: model-labelled

- id: al-mutabar-fi-sharh-al-mukhtasar
  name:
    ar: المعتبر في شرح المختصر
    en: al-Mu'tabar fi Sharh al-Mukhtasar
  genres:
    - jafari-fiqh
  prominence: 2
  relations:
    commentary-on:
      - al-mukhtasar-al-nafi
  sources:
    - work: idah
      at: 2/507
      for:
        - name
        - author
  review:
    status: model-labelled

- id: maarij-al-usul
  name:
    ar: معارج الأصول
    en: Ma'arij al-Usul
  genres:
    - usul-al-fiqh
  prominence: 2
  sources:
    - work: kahhala
      at: 3/137
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-maslak-fi-usul-al-din
  name:
    ar: المسلك في أصول الدين
    en: al-Maslak fi Usul al-Din
    translit: al-Maslak fī uṣūl al-dīn
  genres:
    - creed
  prominence: 2
  ids:
    openiti: 0676IbnHasanMuhaqqiqHilli.MaslakFiUsuslDin
  sources:
    - work: hadiyya
      at: 1/254
      for:
        - name
        - author
    - work: kahhala
      at: 3/137
      for:
        - name
        - author
    - work: openiti
      at: 0676IbnHasanMuhaqqiqHilli.MaslakFiUsuslDin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-masail-al-misriyya-li-al-muhaqqiq-al-hilli
  name:
    ar: المسائل المصرية للمحقق الحلي
    en: al-Masa'il al-Misriyya li-l-Muhaqqiq al-Hilli
    translit: al-Masāʼil al-Miṣrīyah lil-Muḥaqqiq al-Ḥillī
  genres:
    - jafari-fiqh
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/254
      for:
        - name
        - author
    - work: tdv
      at: hilli-muhakkik
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nukat-al-nihaya
  name:
    ar: نكت النهاية
    en: Nukat al-Nihaya
    translit: Nukat al-Nihāyah
  genres:
    - jafari-fiqh
  prominence: 2
  relations:
    commentary-on:
      - al-nihaya-al-tusi
  sources:
    - work: hadiyya
      at: 1/254
      for:
        - name
        - author
    - work: kahhala
      at: 3/137
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nahj-al-wusul-ila-marifat-ilm-al-usul
  name:
    ar: نهج الوصول إلى معرفة علم الأصول
    en: Nahj al-Wusul ila Ma'rifat Ilm al-Usul
  genres:
    - usul-al-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 3/137
      for:
        - name
        - author
    - work: hadiyya
      at: 1/254
      for:
        - author
      says:
        name: نهج الوصول إلى علم الأصول
    - work: idah
      at: 2/695
      for:
        - author
      says:
        name: نهج الوصول إلى علم الاصول
  review:
    status: model-labelled

- id: awali-al-laali
  name:
    ar: عوالي اللآلي
    en: Awali al-La'ali
  genres:
    - hadith-collections
  prominence: 2
  aliases:
    popular-name:
      - غوالي اللآلي
  sources:
    - work: idah
      at: 2/151
      for:
        - name
        - author
    - work: hadiyya
      at: 2/207
      for:
        - author
  review:
    status: model-labelled

- id: zad-al-musafirin-fi-usul-al-din
  name:
    ar: زاد المسافرين في أصول الدين
    en: Zad al-Musafirin fi Usul al-Din
    translit: Zād al-musāfirīn fī uṣūl al-dīn
  genres:
    - creed
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/207
      for:
        - name
        - author
    - work: idah
      at: 1/606
      for:
        - name
        - author
    - work: tdv
      at: ibn-ebu-cumhur
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kashf-al-barahin
  name:
    ar: كشف البراهين في شرح زاد المسافرين
    en: Kashf al-Barahin fi Sharh Zad al-Musafirin
    translit: Kashf al-barāhīn fī sharḥ Zād al-musāfirīn
  genres:
    - creed
  prominence: 1
  relations:
    commentary-on:
      - zad-al-musafirin-fi-usul-al-din
  sources:
    - work: hadiyya
      at: 2/208
      for:
        - author
    - work: idah
      at: 2/357
      for:
        - name
        - author
    - work: kahhala
      at: 10/299
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-aqtab-al-fiqhiyya
  name:
    ar: الأقطاب الفقهية
    en: al-Aqtab al-Fiqhiyya
    translit: al-Aqṭāb al-fiqhīyah
  genres:
    - legal-maxims
  prominence: 1
  ids:
    openiti: 0910IbnAbiJumhurAhsai.AqtabFiqhiyya
  sources:
    - work: openiti
      at: 0910IbnAbiJumhurAhsai.AqtabFiqhiyya
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kashifat-al-hal
  name:
    ar: كاشفة الحال عن أحوال الاستدلال
    en: Kashifat al-Hal an Ahwal al-Istidlal
    translit: Kāshifat al-ḥāl ʻan aḥwāl al-istidlāl
  genres:
    - usul-al-fiqh
  prominence: 1
  ids:
    openiti: 0910IbnAbiJumhurAhsai.KashifatHal
  sources:
    - work: openiti
      at: 0910IbnAbiJumhurAhsai.KashifatHal
      for:
        - name
        - author
  review:
    status: model-labelled

- id: main-al-main
  name:
    ar: معين المعين
    en: Ma'in al-Ma'in
  genres:
    - creed
  prominence: 1
  sources:
    - work: kahhala
      at: 10/299
      for:
        - name
        - author
    - work: hadiyya
      at: 2/208
      for:
        - name
        - author
    - work: idah
      at: 2/518
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mujli-ibn-abi-jumhur-al-ahsai
  name:
    ar: المجلى لابن أبي جمهور الأحسائي
    en: al-Mujli li-Ibn Abi Jumhur al-Ahsa'i
  genres:
    - creed
    - sufism
  prominence: 2
  sources:
    - work: kahhala
      at: 10/299
      for:
        - name
        - author
    - work: idah
      at: 2/328
      for:
        - name
        - author
  review:
    status: model-labelled

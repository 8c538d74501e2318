- id: uyun-al-athar
  name:
    ar: عيون الأثر في فنون المغازي والشمائل والسير
    en: Uyun al-Athar
    translit: ʻUyūn al-athar fī funūn al-maghāzī wa-al-shamāʼil wa-al-siyar
  genres:
    - sira
  prominence: 3
  aliases:
    short-title:
      - عيون الأثر
  editions:
    - shamela: 23653
      editor: إبراهيم محمد رمضان
      publisher: دار القلم
      place: بيروت
      year: 1414/1993
      volumes: 2
  ids:
    openiti: 0734IbnSayyidNas.CuyunAthar
  sources:
    - work: kashf
      at: 2/1183
      for:
        - name
        - author
    - work: hadiyya
      at: 2/149
      for:
        - author
    - work: kahhala
      at: 11/269
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-nafh-al-shadhi
  name:
    ar: النفح الشذي في شرح جامع الترمذي
    en: al-Nafh al-Shadhi
  genres:
    - hadith-commentary
  prominence: 2
  aliases:
    short-title:
      - النفح الشذي
  editions:
    - shamela: 16599
      editor: أبو جابر الأنصاري وعبد العزيز أبو رحلة وصالح اللحام
      publisher: دار الصميعي
      place: الرياض
      year: 1428/2007
      volumes: 4
      canonical: true
      reason: The largest of the rows.
    - shamela: 7488
      editor: أحمد معبد عبد الكريم
      publisher: دار العاصمة
      place: الرياض
      year: 1409
      volumes: 2
  relations:
    commentary-on:
      - sunan-al-tirmidhi
  ids:
    openiti: 0734IbnSayyidNas.NafhShadhi
  sources:
    - work: hadiyya
      at: 2/149
      for:
        - author
  review:
    status: model-labelled

- id: nur-al-uyun
  name:
    ar: نور العيون في تلخيص سيرة الأمين المأمون
    en: Nur al-Uyun fi Talkhis Sirat al-Amin al-Ma'mun
    translit: Nūr al-ʻuyūn fī talkhīṣ sīrat al-Amīn al-maʼmūn
  role: abridger
  genres:
    - sira
  prominence: 2
  relations:
    abridgement-of:
      - uyun-al-athar
  note: The author's own abridgement of his Uyun al-Athar.
  sources:
    - work: hadiyya
      at: 2/149
      for:
        - author
    - work: tdv
      at: ibn-seyyidunnas
      for:
        - name
        - author
    - work: fihrist
      at: work_21152
      for:
        - name
        - author
  review:
    status: model-labelled

- id: bushra-al-labib
  name:
    ar: بشرى اللبيب بذكرى الحبيب
    en: Bushra al-Labib bi-Dhikra al-Habib
    translit: Bushrá al-labīb bi-dhikrá al-ḥabīb
  genres:
    - poetry
  prominence: 2
  sources:
    - work: kashf
      at: 1/246
      for:
        - name
        - author
    - work: hadiyya
      at: 2/149
      for:
        - author
    - work: kahhala
      at: 11/269
      for:
        - author
    - work: tdv
      at: ibn-seyyidunnas
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-maqamat-al-aliyya
  name:
    ar: المقامات العلية في الكرامات الجلية
    en: al-Maqamat al-Aliyya fi al-Karamat al-Jaliyya
    translit: al-Maqāmāt al-ʻalīyah fī al-karāmāt al-jalīyah
  genres:
    - biography
  prominence: 2
  sources:
    - work: kashf
      at: 2/1786
      for:
        - name
        - author
    - work: hadiyya
      at: 2/149
      for:
        - name
        - author
    - work: kahhala
      at: 11/269
      for:
        - author
    - work: tdv
      at: ibn-seyyidunnas
      for:
        - name
        - author
  review:
    status: model-labelled

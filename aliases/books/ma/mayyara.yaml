- id: al-durr-al-thamin-mayyara
  name:
    ar: الدر الثمين والمورد المعين
    en: al-Durr al-Thamin wa-l-Mawrid al-Ma'in
    translit: al-Durr al-thamīn wa-al-mawrid al-maʻīn
  genres:
    - maliki-fiqh
  prominence: 3
  aliases:
    short-title:
      - الدر الثمين
    popular-name:
      - ميارة الكبير
  editions:
    - shamela: 14249
      editor: عبد الله المنشاوي
      publisher: دار الحديث
      place: القاهرة
      year: 1429/2008
  relations:
    commentary-on:
      - al-murshid-al-muin
  ids:
    openiti: 1072IbnAhmadMayyaraFasi.DurrThamin
  sources:
    - work: hadiyya
      at: 2/290
      for:
        - name
        - author
    - work: kahhala
      at: 9/14
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-itqan-wa-al-ihkam
  name:
    ar: الإتقان والإحكام في شرح تحفة الحكام
    en: al-Itqan wa-l-Ihkam
  genres:
    - maliki-fiqh
  prominence: 2
  aliases:
    popular-name:
      - شرح ميارة على تحفة الحكام
  editions:
    - shamela: 21643
      publisher: دار المعرفة
      volumes: 2
  relations:
    commentary-on:
      - tuhfat-al-hukkam
  ids:
    openiti: 1072IbnAhmadMayyaraFasi.SharhMayyara
  sources:
    - work: hadiyya
      at: 2/290
      for:
        - name
        - author
  review:
    status: model-labelled

- id: bustan-fikar-al-muhaj
  name:
    ar: بستان فكر المهج في تكميل المنهج
    en: Bustan Fikar al-Muhaj fi Takmil al-Manhaj
    translit: Bustān fikar al-muhaj fī takmīl al-Manhaj
  genres:
    - legal-maxims
  prominence: 2
  sources:
    - work: kahhala
      at: 9/14
      for:
        - name
        - author
    - work: tdv
      at: meyyare
      for:
        - name
        - author
  review:
    status: model-labelled

- id: zubdat-al-awtab
  name:
    ar: زبدة الأوطاب في اختصار الحطاب
    en: Zubdat al-Awtab fi Ikhtisar al-Hattab
    translit: Zubdat al-awṭāb fī ikhtiṣār al-Ḥaṭṭāb
  genres:
    - maliki-fiqh
  prominence: 2
  relations:
    abridgement-of:
      - mawahib-al-jalil
  sources:
    - work: hadiyya
      at: 2/290
      for:
        - author
    - work: tdv
      at: meyyare
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-rawd-al-mubhij
  name:
    ar: الروض المبهج
    en: al-Rawd al-Mubhij
  genres:
    - legal-maxims
  prominence: 1
  relations:
    commentary-on:
      - bustan-fikar-al-muhaj
  sources:
    - work: hadiyya
      at: 2/290
      for:
        - name
        - author
    - work: idah
      at: 1/589
      for:
        - name
        - author
  review:
    status: model-labelled

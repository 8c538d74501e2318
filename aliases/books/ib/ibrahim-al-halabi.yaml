- id: multaqa-al-abhur
  name:
    ar: ملتقى الأبحر
    en: Multaqa al-Abhur
    translit: Multaqá al-abḥur
  genres:
    - hanafi-fiqh
  prominence: 3
  aliases:
    short-title:
      - الملتقى
    english-gloss:
      - The Confluence of the Seas
  editions:
    - shamela: 6185
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1419/1998
  sources:
    - work: kashf
      at: 2/1814
      for:
        - name
        - author
    - work: hadiyya
      at: 1/27
      for:
        - name
        - author
    - work: kahhala
      at: 1/80
      for:
        - name
        - author
    - work: fihrist
      at: work_1628
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ghunyat-al-mutamalli
  name:
    ar: غنية المتملي في شرح منية المصلي
    en: Ghunyat al-Mutamalli
  genres:
    - hanafi-fiqh
  prominence: 2
  aliases:
    short-title:
      - غنية المتملي
    popular-name:
      - حلبي كبير
  relations:
    commentary-on:
      - munyat-al-musalli
  sources:
    - work: hadiyya
      at: 1/27
      for:
        - name
        - author
    - work: kahhala
      at: 1/80
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nimat-al-dharia
  name:
    ar: نعمة الذريعة في نصرة الشريعة
    en: Ni'mat al-Dhari'a
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 6558
      editor: علي رضا بن عبد الله بن علي رضا
      publisher: دار المسير
      place: الرياض
      year: 1419/1998
  relations:
    study-of:
      - fusus-al-hikam
  ids:
    openiti: 0956IbnMuhammadHalabiHanafi.NicmatDharica
  sources:
    - work: hadiyya
      at: 1/27
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-rahs-wa-al-waqs
  name:
    ar: الرهص والوقص لمستحل الرقص
    en: al-Rahs wa-l-Waqs li-Mustahill al-Raqs
    translit: al-Rahṣ wa-al-waqṣ li-mustaḥill al-raqṣ
  genres:
    - fiqh-topics
  prominence: 2
  ids:
    openiti: 0956IbnMuhammadHalabiHanafi.Rahs
  sources:
    - work: kashf
      at: 1/934
      for:
        - name
        - author
    - work: hadiyya
      at: 1/27
      for:
        - name
        - author
    - work: tdv
      at: halebi-ibrahim-b-muhammed
      for:
        - name
        - author
    - work: openiti
      at: 0956IbnMuhammadHalabiHanafi.Rahs
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tasfih-al-ghabi
  name:
    ar: تسفيه الغبي في تنزيه ابن عربي
    en: Tasfih al-Ghabi fi Tanzih Ibn Arabi
    translit: Tasfīh al-ghabī fī tanzīh Ibn ʻArabī
  genres:
    - creed
  prominence: 2
  sources:
    - work: kashf
      at: 1/404
      for:
        - author
      says:
        name: تسفيه الغبي في تكفير ابن عربي
    - work: hadiyya
      at: 1/27
      for:
        - author
      says:
        name: تسفيه الغبي في تنزيه أبى العربي
    - work: tdv
      at: halebi-ibrahim-b-muhammed
      for:
        - name
        - author
  review:
    status: model-labelled

- id: durrat-al-muwahhidin-wa-riddat-al-mulhidin
  name:
    ar: درة الموحدين وردة الملحدين
    en: Durrat al-Muwahhidin wa-Riddat al-Mulhidin
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/27
      for:
        - name
        - author
    - work: idah
      at: 1/461
      for:
        - name
        - author
    - work: tdv
      at: halebi-ibrahim-b-muhammed
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-taqrir-wa-al-tahbir
  name:
    ar: التقرير والتحبير
    en: al-Taqrir wa-l-Tahbir
    translit: al-Taqrīr wa-al-taḥbīr
  genres:
    - usul-al-fiqh
  prominence: 3
  aliases:
    full-title:
      - التقرير والتحبير على كتاب التحرير
  editions:
    - shamela: 21605
      year: 1316-1318
      volumes: 3
  relations:
    commentary-on:
      - al-tahrir-ibn-al-humam
  ids:
    openiti: 0879IbnMuhammadIbnAmirHajj.TaqrirWaTahbir
  sources:
    - work: hadiyya
      at: 2/208
      for:
        - name
        - author
    - work: kahhala
      at: 11/274
      for:
        - name
        - author
  review:
    status: model-labelled

- id: dai-manar-al-bayan
  name:
    ar: داعي منار البيان لجامع النسكين بالقران
    en: Da'i Manar al-Bayan li-Jami al-Nusukayn bi-l-Qiran
    translit: Dāʻī manār al-bayān li-jāmiʻ al-nusukayn bi-al-qirān
  genres:
    - hanafi-fiqh
  prominence: 2
  sources:
    - work: kashf
      at: 1/729
      for:
        - name
        - author
    - work: hadiyya
      at: 2/208
      for:
        - name
        - author
    - work: kahhala
      at: 11/274
      for:
        - name
        - author
    - work: tdv
      at: ibn-emiru-hac
      for:
        - name
        - author
  review:
    status: model-labelled

- id: dhakhirat-al-qasr
  name:
    ar: ذخيرة القصر في تفسير سورة والعصر
    en: Dhakhirat al-Qasr fi Tafsir Surat wa-l-Asr
    translit: Dhakhīrat al-qaṣr fī tafsīr Sūrat wa-al-ʻAṣr
  genres:
    - tafsir
  prominence: 2
  sources:
    - work: kashf
      at: 1/824
      for:
        - name
        - author
    - work: hadiyya
      at: 2/208
      for:
        - author
      says:
        name: ذخيرة الفقر في تفسير سورة العصر
    - work: kahhala
      at: 11/274
      for:
        - name
        - author
    - work: tdv
      at: ibn-emiru-hac
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ahasin-al-mahamil
  name:
    ar: أحاسن المحامل في شرح العوامل
    en: Ahasin al-Mahamil fi Sharh al-Awamil
    translit: Aḥāsin al-maḥāmil fī sharḥ al-ʻAwāmil
  genres:
    - grammar
  prominence: 2
  relations:
    commentary-on:
      - al-awamil-al-mia
  sources:
    - work: hadiyya
      at: 2/208
      for:
        - name
        - author
    - work: tdv
      at: ibn-emiru-hac
      for:
        - name
        - author
  review:
    status: model-labelled

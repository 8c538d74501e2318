- id: tabaqat-al-shafiiyya-ibn-qadi-shuhba
  name:
    ar: طبقات الشافعية
    en: Tabaqat al-Shafi'iyya
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 6736
      editor: الحافظ عبد العليم خان
      publisher: عالم الكتب
      place: بيروت
      year: 1407
      volumes: 4
  ids:
    openiti: 0851IbnQadiShuhba.TabaqatShaficiyya
  sources:
    - work: hadiyya
      at: 1/128
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ilam-bi-tarikh-ahl-al-islam
  name:
    ar: الإعلام بتاريخ أهل الإسلام
    en: al-I'lam bi-Tarikh Ahl al-Islam
    translit: al-Iʻlām bi-tārīkh ahl al-Islām
  genres:
    - history
  prominence: 2
  sources:
    - work: kashf
      at: 1/127
      for:
        - name
        - author
    - work: hadiyya
      at: 1/128
      for:
        - name
        - author
    - work: tdv
      at: ibn-kadi-suhbe-takiyyuddin
      for:
        - name
        - author
    - work: fihrist
      at: work_3068
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tabaqat-al-nuhat-wa-al-lughawiyyin-li-ibn-qadi-shuhba
  name:
    ar: طبقات النحاة واللغويين لابن قاضي شهبة
    en: Tabaqat al-Nuhat wa-l-Lughawiyyin li-Ibn Qadi Shuhba
  genres:
    - biography
  prominence: 2
  sources:
    - work: kahhala
      at: 3/57
      for:
        - name
        - author
    - work: tdv
      at: ibn-kadi-suhbe-takiyyuddin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: manaqib-al-imam-al-shafii-li-ibn-qadi-shuhba
  name:
    ar: مناقب الإمام الشافعي لابن قاضي شهبة
    en: Manaqib al-Imam al-Shafi'i li-Ibn Qadi Shuhba
  genres:
    - biography
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/128
      for:
        - name
        - author
    - work: tdv
      at: ibn-kadi-suhbe-takiyyuddin
      for:
        - name
        - author
  review:
    status: model-labelled

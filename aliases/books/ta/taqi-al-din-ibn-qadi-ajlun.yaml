- id: al-kanz-al-akbar-taqi-al-din-ibn-qadi-ajlun
  name:
    ar: الكنز الأكبر في الأمر بالمعروف والنهي عن المنكر
    en: al-Kanz al-Akbar
  genres:
    - governance
  prominence: 1
  editions:
    - shamela: 132427
      editor: السيد عبد الله الحسيني
      publisher: دار البشائر الإسلامية
      place: بيروت
      year: 1436/2015
  ids:
    openiti: 0928IbnQadiCajlun.KanzAkbar
  sources:
    - work: openiti
      at: 0928IbnQadiCajlun.KanzAkbar
      for:
        - author
    - work: shamela
      at: "132427"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ilam-al-nabih
  name:
    ar: إعلام النبيه بما زاد على المنهاج من الحاوي والبهجة والتنبيه
    en: I'lam al-Nabih bi-ma Zada ala al-Minhaj min al-Hawi wa-l-Bahja wa-l-Tanbih
    translit: Iʻlām al-nabīh bi-mā zāda ʻalá al-Minhāj min al-Ḥāwī wa-al-Bahjah wa-al-Tanbīh
  genres:
    - shafii-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/238
      for:
        - author
    - work: idah
      at: 1/104
      for:
        - author
    - work: kahhala
      at: 3/65
      for:
        - author
    - work: tdv
      at: ibn-kadi-aclun-takiyyuddin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: umdat-al-nuzzar
  name:
    ar: عمدة النظار في تصحيح غاية الاختصار
    en: Umdat al-Nuzzar fi Tashih Ghayat al-Ikhtisar
    translit: ʻUmdat al-nuẓẓār fī taṣḥīḥ Ghāyat al-ikhtiṣār
  genres:
    - shafii-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/238
      for:
        - name
        - author
    - work: kahhala
      at: 3/65
      for:
        - name
        - author
    - work: tdv
      at: ibn-kadi-aclun-takiyyuddin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: manasik-al-hajj-taqi-al-din-ibn-qadi-ajlun
  name:
    ar: مناسك الحج لتقي الدين ابن قاضي عجلون
    en: Manasik al-Hajj li-Taqi al-Din Ibn Qadi Ajlun
  genres:
    - shafii-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/238
      for:
        - name
        - author
    - work: tdv
      at: ibn-kadi-aclun-takiyyuddin
      for:
        - name
        - author
  review:
    status: model-labelled

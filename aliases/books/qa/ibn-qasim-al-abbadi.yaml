- id: risala-fi-ism-al-fail
  name:
    ar: رسالة في اسم الفاعل
    en: Risala fi Ism al-Fa'il
  genres:
    - grammar
  prominence: 1
  editions:
    - shamela: 6992
      editor: محمد حسن عواد
      publisher: دار الفرقان
      place: عمّان
      year: 1403/1983
  ids:
    openiti: 0992IbnQasimCibadi.RisalaFiIsmFacil
  sources:
    - work: openiti
      at: 0992IbnQasimCibadi.RisalaFiIsmFacil
      for:
        - author
    - work: shamela
      at: "6992"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hashiya-ala-al-ghurar-al-bahiyya-li-ibn-qasim-al-abbadi
  name:
    ar: حاشية على الغرر البهية لابن قاسم العبادي
    en: Hashiya ala al-Ghurar al-Bahiyya li-Ibn Qasim al-Abbadi
  genres:
    - shafii-fiqh
  prominence: 2
  relations:
    gloss-on:
      - al-ghurar-al-bahiyya
  ids:
    openiti: 0992IbnQasimCibadi.HashiyaCalaGhurarBahiyya
  sources:
    - work: tdv
      at: abbadi-ibn-kasim
      for:
        - name
        - author
    - work: openiti
      at: 0992IbnQasimCibadi.HashiyaCalaGhurarBahiyya
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hashiya-ala-tuhfat-al-muhtaj-li-ibn-qasim-al-abbadi
  name:
    ar: حاشية على تحفة المحتاج لابن قاسم العبادي
    en: Hashiya ala Tuhfat al-Muhtaj li-Ibn Qasim al-Abbadi
  genres:
    - shafii-fiqh
  prominence: 1
  relations:
    gloss-on:
      - tuhfat-al-muhtaj
  ids:
    openiti: 0992IbnQasimCibadi.HashiyaCalaTuhfatMuhtaj
  sources:
    - work: openiti
      at: 0992IbnQasimCibadi.HashiyaCalaTuhfatMuhtaj
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fath-al-ghaffar-bi-kashf-mukhabbaat-ghayat-al-ikhtisar
  name:
    ar: فتح الغفار بكشف مخبآت غاية الاختصار
    en: Fath al-Ghaffar bi-Kashf Mukhabba'at Ghayat al-Ikhtisar
  genres:
    - shafii-fiqh
  prominence: 1
  relations:
    commentary-on:
      - matn-abi-shuja
  sources:
    - work: kahhala
      at: 2/48
      for:
        - author
    - work: hadiyya
      at: 1/149
      for:
        - author
  review:
    status: model-labelled

- id: al-nahr-al-faiq
  name:
    ar: النهر الفائق شرح كنز الدقائق
    en: al-Nahr al-Fa'iq
  genres:
    - hanafi-fiqh
  prominence: 2
  aliases:
    short-title:
      - النهر الفائق
  editions:
    - shamela: 13620
      editor: أحمد عزو عناية
      publisher: دار الكتب العلمية
      year: 1422/2002
      volumes: 3
  relations:
    commentary-on:
      - kanz-al-daqaiq
  ids:
    openiti: 1005SirajDinIbnNujaym.NahrFaiq
  sources:
    - work: hadiyya
      at: 1/796
      for:
        - name
        - author
    - work: kahhala
      at: 7/271
      for:
        - author
  review:
    status: model-labelled

- id: iqd-al-jawhar
  name:
    ar: عقد الجوهر في الكلام على سورة الكوثر
    en: Iqd al-Jawhar fi al-Kalam ala Surat al-Kawthar
    translit: ʻIqd al-jawhar fī al-kalām ʻalá Sūrat al-Kawthar
  genres:
    - tafsir
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/796
      for:
        - name
        - author
    - work: kahhala
      at: 7/271
      for:
        - name
        - author
    - work: tdv
      at: ibn-nuceym-siraceddin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ijabat-al-sail-bi-ikhtisar-anfa-al-wasail
  name:
    ar: إجابة السائل باختصار أنفع الوسائل
    en: Ijabat al-Sa'il bi-Ikhtisar Anfa al-Wasa'il
    translit: Ijābat al-sāʼil bi-ikhtiṣār Anfaʻ al-wasāʼil
  genres:
    - hanafi-fiqh
  prominence: 1
  relations:
    abridgement-of:
      - anfa-al-wasail
  sources:
    - work: hadiyya
      at: 1/796
      for:
        - name
        - author
    - work: idah
      at: 1/25
      for:
        - name
        - author
    - work: kahhala
      at: 7/271
      for:
        - name
        - author
  review:
    status: model-labelled

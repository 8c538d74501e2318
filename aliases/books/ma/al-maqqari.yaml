- id: nafh-al-tib
  name:
    ar: نفح الطيب من غصن الأندلس الرطيب
    en: Nafh al-Tib
    translit: Nafḥ al-ṭīb min ghuṣn al-Andalus al-raṭīb
  genres:
    - history
    - literature
  prominence: 4
  aliases:
    short-title:
      - نفح الطيب
    english-title:
      - The History of the Mohammedan Dynasties in Spain
    english-gloss:
      - The Breath of Perfume
      - The Breath of Perfume from the Branch of Flourishing al-Andalus
  translations:
    - language: fr
      title: Analectes sur l'histoire et la littérature des Arabes d'Espagne
  editions:
    - shamela: 1002
      editor: إحسان عباس
      publisher: دار صادر
      place: بيروت
      volumes: 8
    - editor: Reinhart Dozy and others
      publisher: Brill
      place: Leiden
      year: 1855-1861 CE
      volumes: 2
  ids:
    openiti: 1041Maqqari.NafhTib
  sources:
    - work: hadiyya
      at: 1/157
      for:
        - name
        - author
    - work: kahhala
      at: 2/78
      for:
        - author
    - work: fihrist
      at: work_642
      for:
        - name
        - author
  review:
    status: model-labelled

- id: azhar-al-riyad
  name:
    ar: أزهار الرياض في أخبار القاضي عياض
    en: Azhar al-Riyad
  genres:
    - biography
  prominence: 2
  aliases:
    short-title:
      - أزهار الرياض
  editions:
    - shamela: 26350
      editor: مصطفى السقا وإبراهيم الإبياري وعبد الحفيظ شلبي
      publisher: لجنة التأليف والترجمة والنشر
      place: القاهرة
      year: 1358/1939
  ids:
    openiti: 1041Maqqari.AzharRiyad
  sources:
    - work: hadiyya
      at: 1/157
      for:
        - name
        - author
  review:
    status: model-labelled

- id: rawdat-al-as-al-atirat-al-anfas
  name:
    ar: روضة الآس العاطرة الأنفاس
    en: Rawdat al-As al-Atirat al-Anfas
    translit: Rawḍat al-ās al-ʻāṭirat al-anfās
  genres:
    - biography
  prominence: 2
  sources:
    - work: tdv
      at: makkari-ahmed-b-muhammed
      for:
        - name
        - author
  review:
    status: model-labelled

- id: raf-al-ghalat
  name:
    ar: رفع الغلط عن المخمس الخالي الوسط
    en: Raf al-Ghalat an al-Mukhammas al-Khali al-Wasat
    translit: Rafʻ al-ghalaṭ ʻan al-mukhammas al-khālī al-wasaṭ
  genres:
    - other-sciences
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/157
      for:
        - name
        - author
    - work: idah
      at: 1/580
      for:
        - name
        - author
    - work: tdv
      at: makkari-ahmed-b-muhammed
      for:
        - name
        - author
  review:
    status: model-labelled

- id: idaat-al-dujunna
  name:
    ar: إضاءة الدجنة في عقائد أهل السنة
    en: Ida'at al-Dujunna fi Aqa'id Ahl al-Sunna
    translit: Iḍāʼat al-dujunnah fī ʻaqāʼid ahl al-sunnah
  genres:
    - creed
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/157
      for:
        - name
        - author
    - work: idah
      at: 1/94
      for:
        - name
        - author
    - work: tdv
      at: makkari-ahmed-b-muhammed
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fath-al-mutaal-fi-wasf-al-nial
  name:
    ar: فتح المتعال في وصف النعال
    en: Fath al-Muta'al fi Wasf al-Ni'al
    translit: Fatḥ al-Mutaʻāl fī waṣf al-niʻāl
  genres:
    - sira
  prominence: 2
  aliases:
    popular-name:
      - فتح المتعال في مدح النعال
  sources:
    - work: kashf
      at: 2/1234
      for:
        - name
        - author
    - work: hadiyya
      at: 1/157
      for:
        - name
        - author
    - work: kahhala
      at: 2/78
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-bada-wa-al-nasha
  name:
    ar: البدأة والنشأة
    en: al-Bad'a wa-l-Nash'a
    translit: al-Badʼah wa-al-nashʼah
  genres:
    - literature
  prominence: 1
  sources:
    - work: idah
      at: 1/167
      for:
        - name
        - author
    - work: kahhala
      at: 2/78
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-nafahat-al-anbariyya
  name:
    ar: النفحات العنبرية في وصف نعال خير البرية
    en: al-Nafahat al-Anbariyya fi Wasf Ni'al Khayr al-Bariyya
  genres:
    - sira
  prominence: 1
  sources:
    - work: fihrist
      at: work_1894
      for:
        - name
        - author
  review:
    status: model-labelled

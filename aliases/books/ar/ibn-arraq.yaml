- id: tanzih-al-sharia
  name:
    ar: تنزيه الشريعة المرفوعة عن الأخبار الشنيعة الموضوعة
    en: Tanzih al-Shari'a
    translit: Tanzīh al-sharīʻah al-marfūʻah ʻan al-akhbār al-shanīʻah al-mawḍūʻah
  genres:
    - takhrij
  prominence: 3
  aliases:
    short-title:
      - تنزيه الشريعة
  editions:
    - shamela: 1432
      editor: عبد الوهاب عبد اللطيف وعبد الله محمد الصديق الغماري
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1399
      volumes: 2
  ids:
    openiti: 0963IbnMuhammadIbnCiraqKanani.TanzihSharica
  sources:
    - work: kashf
      at: 1/494
      for:
        - name
        - author
    - work: hadiyya
      at: 1/746
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nashr-al-lataif
  name:
    ar: نشر اللطائف في قطر الطائف
    en: Nashr al-Lata'if fi Qutr al-Ta'if
    translit: Nashr al-laṭāʼif fī quṭr al-Ṭāʼif
  genres:
    - history
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/746
      for:
        - author
    - work: idah
      at: 2/648
      for:
        - name
        - author
    - work: kahhala
      at: 7/218
      for:
        - name
        - author
    - work: tdv
      at: ibn-arrak-ebul-hasan
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-sirat-al-mustaqim-ila-maani-bism-allah-al-rahman-al-rahim
  name:
    ar: الصراط المستقيم إلى معاني بسم الله الرحمن الرحيم
    en: al-Sirat al-Mustaqim ila Ma'ani Bism Allah al-Rahman al-Rahim
    translit: al-Ṣirāṭ al-mustaqīm ilá maʻānī Bism Allāh al-Raḥmān al-Raḥīm
  genres:
    - tafsir
  prominence: 2
  sources:
    - work: kashf
      at: 2/1077
      for:
        - name
        - author
    - work: hadiyya
      at: 1/746
      for:
        - name
        - author
    - work: tdv
      at: ibn-arrak-ebul-hasan
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sharh-sahih-muslim-li-ibn-arraq-al-kinani
  name:
    ar: شرح صحيح مسلم لابن عراق الكناني
    en: Sharh Sahih Muslim li-Ibn Arraq al-Kinani
  genres:
    - hadith-commentary
  prominence: 2
  relations:
    commentary-on:
      - sahih-muslim
  sources:
    - work: hadiyya
      at: 1/746
      for:
        - name
        - author
    - work: kahhala
      at: 7/218
      for:
        - author
      says:
        name: شرح على صحيح مسلم
    - work: tdv
      at: ibn-arrak-ebul-hasan
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tahdhib-al-aqwal-wa-l-amal
  name:
    ar: تهذيب الأقوال والأعمال
    en: Tahdhib al-Aqwal wa-l-A'mal
  genres:
    - piety
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/746
      for:
        - name
        - author
    - work: kashf
      at: 1/514
      for:
        - name
        - author
    - work: tdv
      at: ibn-arrak-ebul-hasan
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-muhit-fi-al-lugha
  name:
    ar: المحيط في اللغة
    en: al-Muhit fi al-Lugha
  genres:
    - dictionaries
  prominence: 2
  editions:
    - shamela: 83
  ids:
    openiti: 0385SahibIbnCabbadTalqani.MuhitFiLugha
  sources:
    - work: kashf
      at: 2/1621
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-amthal-al-saira-min-shir-al-mutanabbi
  name:
    ar: الأمثال السائرة من شعر المتنبي
    en: al-Amthal al-Sa'ira min Shi'r al-Mutanabbi
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 37460
      editor: محمد حسن آل ياسين
      publisher: مكتبة النهضة
      place: بغداد
      year: 1385/1965
      volumes: 1
  relations:
    selection-from:
      - diwan-al-mutanabbi
  ids:
    openiti: 0385SahibIbnCabbadTalqani.AmthalSaira
  sources:
    - work: openiti
      at: 0385SahibIbnCabbadTalqani.AmthalSaira
      for:
        - author
    - work: shamela
      at: "37460"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ruznamaja-al-sahib-ibn-abbad
  name:
    ar: الروزنامجة
    en: al-Ruznamaja
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 37461
      editor: محمد حسن آل ياسين
      publisher: مكتبة النهضة
      place: بغداد
      year: 1385/1965
      volumes: 1
  ids:
    openiti: 0385SahibIbnCabbadTalqani.Ruznamaja
  sources:
    - work: openiti
      at: 0385SahibIbnCabbadTalqani.Ruznamaja
      for:
        - author
    - work: shamela
      at: "37461"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-kashf-an-masawi-shir-al-mutanabbi
  name:
    ar: الكشف عن مساوي شعر المتنبي
    en: al-Kashf an Masawi Shi'r al-Mutanabbi
  genres:
    - literature
  prominence: 2
  editions:
    - shamela: 37056
      editor: محمد حسن آل ياسين
      publisher: مكتبة النهضة
      place: بغداد
      year: 1385/1965
      volumes: 1
  relations:
    study-of:
      - diwan-al-mutanabbi
  sources:
    - work: hadiyya
      at: 1/209
      for:
        - name
        - author
    - work: ibn-al-nadim
      at: "150"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nahj-al-sabil
  name:
    ar: نهج السبيل في الأصول
    en: Nahj al-Sabil fi al-Usul
    translit: Nahj al-sabīl fī al-uṣūl
  genres:
    - creed
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/209
      for:
        - name
        - author
    - work: tdv
      at: sahib-b-abbad
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tadhkira-fi-al-usul-al-khamsa
  name:
    ar: التذكرة في الأصول الخمسة
    en: al-Tadhkira fi al-Usul al-Khamsa
    translit: al-Tadhkirah fī al-uṣūl al-khamsah
  genres:
    - creed
  prominence: 2
  sources:
    - work: tdv
      at: sahib-b-abbad
      for:
        - name
        - author
  review:
    status: model-labelled

- id: asma-allah-wa-sifatuhu-al-sahib-ibn-abbad
  name:
    ar: أسماء الله وصفاته للصاحب بن عباد
    en: Asma Allah wa-Sifatuhu li-l-Sahib ibn Abbad
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/209
      for:
        - name
        - author
    - work: kashf
      at: 2/1391
      for:
        - name
        - author
    - work: tdv
      at: sahib-b-abbad
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-iqna-fi-al-arud
  name:
    ar: الإقناع في العروض
    en: al-Iqna fi al-Arud
  genres:
    - prosody
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/209
      for:
        - name
        - author
    - work: kashf
      at: 1/140
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kafi-al-rasail
  name:
    ar: كافي الرسائل
    en: Kafi al-Rasa'il
  genres:
    - literature
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/209
      for:
        - name
        - author
    - work: kashf
      at: 2/1376
      for:
        - name
        - author
  review:
    status: model-labelled

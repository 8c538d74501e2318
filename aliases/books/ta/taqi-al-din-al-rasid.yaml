- id: al-turuq-al-saniyya
  name:
    ar: الطرق السنية في الآلات الروحانية
    en: al-Turuq al-Saniyya
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: kashf
      at: 2/1111
      for:
        - name
        - author
    - work: hadiyya
      at: 2/257
      for:
        - name
        - author
    - work: kahhala
      at: 9/304
      for:
        - author
  review:
    status: model-labelled

- id: rayhanat-al-ruh
  name:
    ar: ريحانة الروح في رسم الساعات على مستوي السطوح
    en: Rayhanat al-Ruh fi Rasm al-Sa'at ala Mustawi al-Sutuh
    translit: Rayḥānat al-rūḥ fī rasm al-sāʻāt ʻalá mustawī al-suṭūḥ
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: kashf
      at: 1/940
      for:
        - name
        - author
    - work: hadiyya
      at: 2/257
      for:
        - name
        - author
    - work: kahhala
      at: 12/40
      for:
        - name
        - author
    - work: tdv
      at: takiyyuddin-er-rasid
      for:
        - name
        - author
    - work: fihrist
      at: work_6684
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-kawakib-al-durriyya
  name:
    ar: الكواكب الدرية في وضع البنكامات الدورية
    en: al-Kawakib al-Durriyya fi Wad al-Bankamat al-Dawriyya
    translit: al-Kawākib al-durrīyah fī waḍʻ al-bankāmāt al-dawrīyah
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: kashf
      at: 2/1521
      for:
        - author
      says:
        name: الكواكب الدرية في البنكامات الدورية
    - work: hadiyya
      at: 2/257
      for:
        - author
      says:
        name: الكواكب الدرية في البنكامات الدورية
    - work: tdv
      at: takiyyuddin-er-rasid
      for:
        - name
        - author
    - work: fihrist
      at: work_5150
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sidrat-muntaha-al-afkar
  name:
    ar: سدرة منتهى الأفكار في ملكوت الفلك الدوار
    en: Sidrat Muntaha al-Afkar fi Malakut al-Falak al-Dawwar
    translit: Sidrat muntahá al-afkār fī malakūt al-falak al-dawwār
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: kashf
      at: 2/982
      for:
        - name
        - author
    - work: hadiyya
      at: 2/257
      for:
        - author
      says:
        name: سدرة منتهى الأفكار في ملكوت الدوار
    - work: kahhala
      at: 12/40
      for:
        - name
        - author
    - work: tdv
      at: takiyyuddin-er-rasid
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-dustur-al-rajih
  name:
    ar: الدستور الرجيح لقواعد التسطيح
    en: al-Dustur al-Rajih li-Qawa'id al-Tastih
    translit: al-Dustūr al-rajīḥ li-qawāʻid al-tasṭīḥ
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: kashf
      at: 1/753
      for:
        - author
    - work: hadiyya
      at: 2/257
      for:
        - author
    - work: kahhala
      at: 12/40
      for:
        - author
    - work: tdv
      at: takiyyuddin-er-rasid
      for:
        - name
        - author
  review:
    status: model-labelled

- id: bughyat-al-tullab-min-ilm-al-hisab
  name:
    ar: بغية الطلاب من علم الحساب
    en: Bughyat al-Tullab min Ilm al-Hisab
    translit: Bughyat al-ṭullāb min ʻilm al-ḥisāb
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: kashf
      at: 1/249
      for:
        - name
        - author
    - work: hadiyya
      at: 2/257
      for:
        - name
        - author
    - work: kahhala
      at: 12/40
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-durr-al-nazim
  name:
    ar: الدر النظيم في تسهيل التقويم
    en: al-Durr al-Nazim fi Tashil al-Taqwim
    translit: al-Durr al-naẓīm fī tashīl al-taqwīm
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: kashf
      at: 1/736
      for:
        - name
        - author
    - work: hadiyya
      at: 2/257
      for:
        - author
      says:
        name: الدر النظيم في حل التقويم
  review:
    status: model-labelled

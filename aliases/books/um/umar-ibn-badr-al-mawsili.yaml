- id: al-mughni-an-al-hifz-wa-al-kitab
  name:
    ar: المغني عن الحفظ والكتاب
    en: al-Mughni an al-Hifz wa-l-Kitab
  genres:
    - hadith-defects
  prominence: 2
  editions:
    - shamela: 6065
      publisher: دار الكتاب العربي
      place: بيروت
      year: 1407
      volumes: 1
  ids:
    openiti: 0622IbnBadrDiyaDinMawsili.MughniCanHifzWaKitab
  sources:
    - work: kahhala
      at: 7/278
      for:
        - name
        - author
    - work: zirikli
      at: الوراني الموصلي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: istinbat-al-main
  name:
    ar: استنباط المعين من العلل والتاريخ لابن معين
    en: Istinbat al-Ma'in min al-Ilal wa-l-Tarikh li-Ibn Ma'in
    translit: Istinbāṭ al-maʻīn min al-ʻIlal wa-al-Tārīkh li-Ibn Maʻīn
  genres:
    - hadith-sciences
  prominence: 2
  sources:
    - work: kashf
      at: 1/80
      for:
        - author
      says:
        name: استنباط المعين في العلل والتاريخ لابن معين
    - work: hadiyya
      at: 1/785
      for:
        - author
      says:
        name: استنباط المعين في العلل والتاريخ لابن معين
    - work: kahhala
      at: 7/278
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-aqida-al-sahiha-fi-al-mawduat-al-sariha
  name:
    ar: العقيدة الصحيحة في الموضوعات الصريحة
    en: al-Aqida al-Sahiha fi al-Mawdu'at al-Sariha
    translit: al-ʻAqīdah al-ṣaḥīḥah fī al-mawḍūʻāt al-ṣarīḥah
  genres:
    - hadith-sciences
  prominence: 2
  sources:
    - work: kashf
      at: 2/1158
      for:
        - name
        - author
    - work: kahhala
      at: 7/278
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-jam-bayna-al-sahihayn-umar-ibn-badr-al-mawsili
  name:
    ar: الجمع بين الصحيحين لعمر بن بدر الموصلي
    en: al-Jam bayna al-Sahihayn li-Umar ibn Badr al-Mawsili
  genres:
    - hadith-collections
  prominence: 1
  ids:
    openiti: 0622IbnBadrDiyaDinMawsili.JamcBaynSahihayn
  sources:
    - work: fihrist
      at: work_2734
      for:
        - name
        - author
    - work: tdv
      at: mevsili-omer-b-bedr
      for:
        - name
        - author
    - work: openiti
      at: 0622IbnBadrDiyaDinMawsili.JamcBaynSahihayn
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-nazarat
  name:
    ar: النظرات
    en: al-Nazarat
    translit: al-Naẓarāt
  genres:
    - literature
  prominence: 3
  editions:
    - shamela: 11400
      publisher: دار الآفاق الجديدة
      year: 1402/1982
      volumes: 3
  ids:
    openiti: 1342MustafaLutfiManfaluti.Nazarat
  sources:
    - work: kahhala
      at: 12/272
      for:
        - name
        - author
    - work: zirikli
      at: المنفلوطي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-abarat
  name:
    ar: العبرات
    en: al-Abarat
    translit: al-ʻAbarāt
  genres:
    - literature
  prominence: 3
  editions:
    - shamela: 26382
      publisher: دار الهدى الوطنية
      place: بيروت
      volumes: 1
  ids:
    openiti: 1342MustafaLutfiManfaluti.Cibarat
  sources:
    - work: zirikli
      at: المنفلوطي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-hijab-al-manfaluti
  name:
    ar: الحجاب
    en: al-Hijab
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 22274
      publisher: مكتبة الهداية
      year: 1412/1991
  ids:
    openiti: 1342MustafaLutfiManfaluti.Hijab
  review:
    status: model-labelled

- id: fi-sabil-al-taj
  name:
    ar: في سبيل التاج
    en: Fi Sabil al-Taj
    translit: Fī sabīl al-tāj
  genres:
    - literature
  prominence: 2
  ids:
    openiti: 1342MustafaLutfiManfaluti.FiSabilTaj
  note: An Arabic retelling of François Coppée's play Pour la couronne.
  sources:
    - work: zirikli
      at: المنفلوطي
      for:
        - name
        - author
    - work: tdv
      at: menfeluti-mustafa-lutfi
      for:
        - name
        - author
    - work: openiti
      at: 1342MustafaLutfiManfaluti.FiSabilTaj
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mukhtarat-al-manfaluti
  name:
    ar: مختارات المنفلوطي
    en: Mukhtarat al-Manfaluti
    translit: Mukhtārāt al-Manfalūṭī
  genres:
    - literature
  prominence: 2
  sources:
    - work: kahhala
      at: 12/272
      for:
        - name
        - author
    - work: zirikli
      at: المنفلوطي
      for:
        - name
        - author
    - work: tdv
      at: menfeluti-mustafa-lutfi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: majdulin
  name:
    ar: ماجدولين
    en: Majdulin
    translit: Mājdūlīn
  genres:
    - literature
  prominence: 2
  ids:
    openiti: 1342MustafaLutfiManfaluti.Majdulin
  note: An Arabic retelling of Alphonse Karr's novel Sous les tilleuls.
  sources:
    - work: zirikli
      at: المنفلوطي
      for:
        - name
        - author
    - work: openiti
      at: 1342MustafaLutfiManfaluti.Majdulin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-shair-li-mustafa-lutfi-al-manfaluti
  name:
    ar: الشاعر لمصطفى لطفي المنفلوطي
    en: al-Sha'ir li-Mustafa Lutfi al-Manfaluti
    translit: al-Shāʻir li-Muṣṭafá Luṭfī al-Manfalūṭī
  genres:
    - literature
  prominence: 2
  ids:
    openiti: 1342MustafaLutfiManfaluti.Shacir
  note: An Arabic retelling of Edmond Rostand's play Cyrano de Bergerac.
  sources:
    - work: zirikli
      at: المنفلوطي
      for:
        - name
        - author
    - work: openiti
      at: 1342MustafaLutfiManfaluti.Shacir
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-fadila-li-mustafa-lutfi-al-manfaluti
  name:
    ar: الفضيلة لمصطفى لطفي المنفلوطي
    en: al-Fadila li-Mustafa Lutfi al-Manfaluti
    translit: al-Faḍīlah li-Muṣṭafá Luṭfī al-Manfalūṭī
  genres:
    - literature
  prominence: 2
  ids:
    openiti: 1342MustafaLutfiManfaluti.Fadila
  note: An Arabic retelling of Bernardin de Saint-Pierre's novel Paul et Virginie.
  sources:
    - work: openiti
      at: 1342MustafaLutfiManfaluti.Fadila
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kalimat-al-manfaluti
  name:
    ar: كلمات المنفلوطي
    en: Kalimat al-Manfaluti
  genres:
    - literature
  prominence: 1
  sources:
    - work: kahhala
      at: 12/272
      for:
        - name
        - author
    - work: tdv
      at: menfeluti-mustafa-lutfi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tadrib-wa-ahammiyyatuhu-fi-al-amal-al-islami
  name:
    ar: التدريب وأهميته في العمل الإسلامي
    en: al-Tadrib wa-Ahammiyyatuhu fi al-Amal al-Islami
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 36501
      publisher: دار الأندلس الخضراء
      place: جدة
      year: 1424/2003
  review:
    status: model-labelled

- id: al-tanazu-wa-al-tawazun-fi-hayat-al-muslim
  name:
    ar: التنازع والتوازن في حياة المسلم
    en: al-Tanazu wa-l-Tawazun fi Hayat al-Muslim
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 36502
      publisher: مؤسسة الطباعة والصحافة والنشر
      place: جدة
  review:
    status: model-labelled

- id: al-tawrith-al-daawi
  name:
    ar: التوريث الدعوي
    en: al-Tawrith al-Da'awi
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 36504
      publisher: دار الأندلس الخضراء
      place: جدة
      year: 1422/2002
  review:
    status: model-labelled

- id: al-himma-tariq-ila-al-qimma
  name:
    ar: الهمة طريق إلى القمة
    en: al-Himma Tariq ila al-Qimma
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 36525
      publisher: دار الأندلس الخضراء
      place: جدة
      year: 1415/1995
      volumes: 1
  review:
    status: model-labelled

- id: tasbih-wa-munajat-wa-thana
  name:
    ar: تسبيح ومناجاة وثناء على ملك الأرض والسماء
    en: Tasbih wa-Munajat wa-Thana
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 36529
      publisher: دار الأندلس الخضراء
      place: جدة
      year: 1421/2000
  review:
    status: model-labelled

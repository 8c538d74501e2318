- id: dirasa-wa-tahqiq-qaidat-al-asl-fi-al-ibadat-al-man
  name:
    ar: دراسة وتحقيق قاعدة الأصل في العبادات المنع
    en: Dirasa wa-Tahqiq Qa'idat al-Asl fi al-Ibadat al-Man
  genres:
    - legal-maxims
  prominence: 1
  editions:
    - shamela: 17079
      publisher: دار ابن الجوزي
      year: 1431
  review:
    status: model-labelled

- id: sunnat-al-tark
  name:
    ar: سنة الترك ودلالتها على الأحكام الشرعية
    en: Sunnat al-Tark
  genres:
    - usul-al-fiqh
  prominence: 1
  editions:
    - shamela: 17081
      publisher: دار ابن الجوزي
      year: 1431
  review:
    status: model-labelled

- id: qawaid-marifat-al-bida
  name:
    ar: قواعد معرفة البدع
    en: Qawa'id Ma'rifat al-Bida
  genres:
    - legal-maxims
  prominence: 1
  editions:
    - shamela: 17102
      publisher: دار ابن الجوزي
      year: 1419/1998
  review:
    status: model-labelled

- id: maalim-usul-al-fiqh-inda-ahl-al-sunna-wa-al-jamaa
  name:
    ar: معالم أصول الفقه عند أهل السنة والجماعة
    en: Ma'alim Usul al-Fiqh inda Ahl al-Sunna wa-l-Jama'a
  genres:
    - usul-al-fiqh
  prominence: 2
  aliases:
    short-title:
      - معالم أصول الفقه
  editions:
    - shamela: 7372
      publisher: دار ابن الجوزي
      year: 1427
  review:
    status: model-labelled

- id: tarikh-al-naqd-al-adabi
  name:
    ar: تاريخ النقد الأدبي عند العرب
    en: Tarikh al-Naqd al-Adabi inda al-Arab
    translit: Tārīkh al-naqd al-adabī ʻinda al-ʻArab
  genres:
    - literature
  prominence: 3
  editions:
    - shamela: 1014
  review:
    status: model-labelled

- id: ittijahat-al-shir-al-arabi-al-muasir
  name:
    ar: اتجاهات الشعر العربي المعاصر
    en: Ittijahat al-Shi'r al-Arabi al-Mu'asir
  genres:
    - literature
  prominence: 2
  editions:
    - shamela: 1018
  review:
    status: model-labelled

- id: al-arab-fi-siqilliyya
  name:
    ar: العرب في صقلية
    en: al-Arab fi Siqilliyya
  genres:
    - history
  prominence: 2
  editions:
    - shamela: 1020
      publisher: دار الثقافة
      place: بيروت
      year: 1975 CE
  review:
    status: model-labelled

- id: badr-shakir-al-sayyab-dirasa-fi-hayatihi-wa-shirihi
  name:
    ar: بدر شاكر السياب دراسة في حياته وشعره
    en: Badr Shakir al-Sayyab Dirasa fi Hayatihi wa-Shi'rihi
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 1017
  review:
    status: model-labelled

- id: tarikh-al-adab-al-andalusi
  name:
    ar: تاريخ الأدب الأندلسي
    en: Tarikh al-Adab al-Andalusi
  genres:
    - literature
  prominence: 2
  editions:
    - shamela: 1016
      canonical: true
      reason: The first part, on the age of Cordoba.
    - shamela: 1015
      supplement: true
  review:
    status: model-labelled

- id: shadharat-min-kutub-mafquda
  name:
    ar: شذرات من كتب مفقودة في التاريخ
    en: Shadharat min Kutub Mafquda
  genres:
    - history
  prominence: 1
  editions:
    - shamela: 1023
      publisher: دار الغرب الإسلامي
      place: بيروت
  ids:
    openiti: 1424IhsanCabbas.ShadharatMinKutubMafquda
  review:
    status: model-labelled

- id: shir-al-khawarij
  name:
    ar: شعر الخوارج
    en: Shi'r al-Khawarij
  genres:
    - poetry
  prominence: 2
  editions:
    - shamela: 1013
      publisher: دار الثقافة
      place: بيروت
      year: 1974 CE
  ids:
    openiti: 1424IhsanCabbas.ShicrKhawarij
  review:
    status: model-labelled

- id: fann-al-sira
  name:
    ar: فن السيرة
    en: Fann al-Sira
  genres:
    - literature
  prominence: 2
  editions:
    - shamela: 1019
  review:
    status: model-labelled

- id: malamih-yunaniyya-fi-al-adab-al-arabi
  name:
    ar: ملامح يونانية في الأدب العربي
    en: Malamih Yunaniyya fi al-Adab al-Arabi
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 1012
  review:
    status: model-labelled

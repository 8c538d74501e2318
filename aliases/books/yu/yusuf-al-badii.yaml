- id: al-subh-al-munbi
  name:
    ar: الصبح المنبي عن حيثية المتنبي
    en: al-Subh al-Munbi
  genres:
    - literature
  prominence: 2
  editions:
    - shamela: 21498
      publisher: المطبعة الشرفية
      year: 1308
  ids:
    openiti: 1073YusufBadiciDimashqi.SubhMunabbi
  sources:
    - work: idah
      at: 2/63
      for:
        - name
        - author
    - work: hadiyya
      at: 2/567
      for:
        - author
      says:
        name: الصبح المنبئ في حيثية المتنبي
    - work: kahhala
      at: 13/280
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hibat-al-ayyam
  name:
    ar: هبة الأيام فيما يتعلق بأبي تمام
    en: Hibat al-Ayyam fima Yata'allaqu bi-Abi Tammam
    translit: Hibat al-ayyām fīmā yataʻallaqu bi-Abī Tammām
  genres:
    - literature
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/567
      for:
        - name
        - author
    - work: idah
      at: 2/717
      for:
        - name
        - author
    - work: kahhala
      at: 13/280
      for:
        - name
        - author
  review:
    status: model-labelled

- id: awj-al-taharri
  name:
    ar: أوج التحري عن حيثية أبي العلاء المعري
    en: Awj al-Taharri an Haythiyyat Abi al-Ala al-Ma'arri
    translit: Awj al-taḥarrī ʻan ḥaythīyat Abī al-ʻAlāʼ al-Maʻarrī
  genres:
    - biography
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/567
      for:
        - author
      says:
        name: أوج التحرى في حيثية أبى العلاء المعرى
    - work: idah
      at: 1/150
      for:
        - author
      says:
        name: اوج التحري في حيثية أبي العلاء المعري
    - work: kahhala
      at: 13/280
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hadaya-al-kiram
  name:
    ar: هدايا الكرام في تنزيه آباء النبي
    en: Hadaya al-Kiram fi Tanzih Aba al-Nabi
    translit: Hadāyā al-kirām fī tanzīh ābāʼ al-Nabī
  genres:
    - sira
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/567
      for:
        - name
        - author
    - work: idah
      at: 2/718
      for:
        - name
        - author
    - work: kahhala
      at: 13/280
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-hadaiq-fi-al-adab
  name:
    ar: الحدائق في الأدب
    en: al-Hada'iq fi al-Adab
  genres:
    - literature
  prominence: 1
  sources:
    - work: kahhala
      at: 13/280
      for:
        - name
        - author
    - work: hadiyya
      at: 2/567
      for:
        - name
        - author
    - work: idah
      at: 1/394
      for:
        - name
        - author
  review:
    status: model-labelled

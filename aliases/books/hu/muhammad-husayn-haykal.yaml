- id: hayat-muhammad
  name:
    ar: حياة محمد
    en: Hayat Muhammad
    translit: Ḥayāt Muḥammad
  genres:
    - sira
  prominence: 3
  aliases:
    english-title:
      - The Life of Muhammad
  translations:
    - language: id
      title: Sejarah Hidup Muhammad
    - language: de
      title: Das Leben Muhammads
  editions:
    - shamela: 9797
  ids:
    openiti: 1375MuhammadHusaynHaykal.HayatMuhammad
  review:
    status: model-labelled

- id: riwayat-zaynab
  name:
    ar: رواية زينب
    en: Riwayat Zaynab
  genres:
    - literature
  prominence: 2
  review:
    status: model-labelled

- id: hakadha-khuliqat
  name:
    ar: هكذا خلقت
    en: Hakadha Khuliqat
    translit: Hākadhā khuliqat
  genres:
    - literature
  prominence: 2
  ids:
    openiti: 1375MuhammadHusaynHaykal.HakadhaKhuliqat
  sources:
    - work: openiti
      at: 1375MuhammadHusaynHaykal.HakadhaKhuliqat
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-iman-wa-al-marifa-wa-al-falsafa
  name:
    ar: الإيمان والمعرفة والفلسفة
    en: al-Iman wa-l-Ma'rifa wa-l-Falsafa
    translit: al-Īmān wa-al-maʻrifah wa-al-falsafah
  genres:
    - philosophy
  prominence: 2
  ids:
    openiti: 1375MuhammadHusaynHaykal.ImanWaMacrifaWaFalsafa
  sources:
    - work: openiti
      at: 1375MuhammadHusaynHaykal.ImanWaMacrifaWaFalsafa
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mudhakkirat-al-shabab
  name:
    ar: مذكرات الشباب
    en: Mudhakkirat al-Shabab
    translit: Mudhakkirāt al-shabāb
  genres:
    - biography
  prominence: 2
  ids:
    openiti: 1375MuhammadHusaynHaykal.MudhakkiratShabab
  sources:
    - work: openiti
      at: 1375MuhammadHusaynHaykal.MudhakkiratShabab
      for:
        - name
        - author
  review:
    status: model-labelled

- id: qisas-misriyya
  name:
    ar: قصص مصرية
    en: Qisas Misriyya
    translit: Qiṣaṣ Miṣrīyah
  genres:
    - literature
  prominence: 2
  ids:
    openiti: 1375MuhammadHusaynHaykal.QisasMisriyya
  sources:
    - work: openiti
      at: 1375MuhammadHusaynHaykal.QisasMisriyya
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tarajim-misriyya-wa-gharbiyya
  name:
    ar: تراجم مصرية وغربية
    en: Tarajim Misriyya wa-Gharbiyya
  genres:
    - biography
  prominence: 1
  ids:
    openiti: 1375MuhammadHusaynHaykal.TarajimMisriyyaWaGharbiyya
  sources:
    - work: kahhala
      at: 9/262
      for:
        - name
        - author
    - work: openiti
      at: 1375MuhammadHusaynHaykal.TarajimMisriyyaWaGharbiyya
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-faruq-umar-muhammad-husayn-haykal
  name:
    ar: الفاروق عمر لمحمد حسين هيكل
    en: al-Faruq Umar li-Muhammad Husayn Haykal
  genres:
    - biography
  prominence: 1
  ids:
    openiti: 1375MuhammadHusaynHaykal.FaruqCumar
  sources:
    - work: openiti
      at: 1375MuhammadHusaynHaykal.FaruqCumar
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fi-awqat-al-faragh
  name:
    ar: في أوقات الفراغ
    en: Fi Awqat al-Faragh
  genres:
    - literature
  prominence: 1
  ids:
    openiti: 1375MuhammadHusaynHaykal.FiAwqatFiragh
  sources:
    - work: openiti
      at: 1375MuhammadHusaynHaykal.FiAwqatFiragh
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fi-manzil-al-wahy
  name:
    ar: في منزل الوحي
    en: Fi Manzil al-Wahy
  genres:
    - geography
  prominence: 2
  ids:
    openiti: 1375MuhammadHusaynHaykal.FiManzilWahy
  sources:
    - work: openiti
      at: 1375MuhammadHusaynHaykal.FiManzilWahy
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-siddiq-abu-bakr-muhammad-husayn-haykal
  name:
    ar: الصديق أبو بكر لمحمد حسين هيكل
    en: al-Siddiq Abu Bakr li-Muhammad Husayn Haykal
  genres:
    - biography
  prominence: 1
  ids:
    openiti: 1375MuhammadHusaynHaykal.SiddiqAbuBakr
  sources:
    - work: openiti
      at: 1375MuhammadHusaynHaykal.SiddiqAbuBakr
      for:
        - name
        - author
  review:
    status: model-labelled

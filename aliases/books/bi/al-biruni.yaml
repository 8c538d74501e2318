- id: tahqiq-ma-li-al-hind
  name:
    ar: تحقيق ما للهند من مقولة مقبولة في العقل أو مرذولة
    en: Tahqiq ma li-l-Hind
    translit: Taḥqīq mā lil-Hind min maqūlah maqbūlah fī al-ʻaql aw mardhūlah
  genres:
    - geography
    - sects
  prominence: 4
  aliases:
    short-title:
      - تحقيق ما للهند
    popular-name:
      - كتاب الهند
      - تاريخ الهند
    english-title:
      - Alberuni's India
    english-gloss:
      - The Book of India
      - Verifying All That the Indians Recount
      - Indica
  translations:
    - language: fr
      title: Le Livre de l'Inde
    - language: ur
      title: کتاب الہند
  editions:
    - shamela: 11655
      publisher: عالم الكتب
      place: بيروت
      year: 1403
      volumes: 1
    - editor: Eduard Sachau
      publisher: Trübner
      place: London
      year: 1887 CE
      volumes: 1
    - publisher: دائرة المعارف العثمانية
      place: حيدر آباد
      year: 1958 CE
      volumes: 1
  ids:
    openiti: 0440AbuRayhanBiruni.TahqiqMaLilHind
  sources:
    - work: zirikli
      at: البيروني
      for:
        - name
        - author
    - work: openiti
      at: 0440AbuRayhanBiruni.TahqiqMaLilHind
      for:
        - author
    - work: shamela
      at: "11655"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-athar-al-baqiya
  name:
    ar: الآثار الباقية عن القرون الخالية
    en: al-Athar al-Baqiya
    translit: al-Āthār al-bāqiyah ʻan al-qurūn al-khāliyah
  genres:
    - history
    - exact-sciences
  prominence: 3
  aliases:
    short-title:
      - الآثار الباقية
    english-title:
      - The Chronology of Ancient Nations
    english-gloss:
      - The Remaining Signs of Past Centuries
      - Vestiges of the Past
      - The Remaining Traces of Past Centuries
  translations:
    - language: ru
      title: Памятники минувших поколений
    - language: tr
      title: Maziden Kalanlar
    - language: de
      title: Chronologie orientalischer Völker
  ids:
    openiti: 0440AbuRayhanBiruni.AtharBaqiya
  sources:
    - work: hadiyya
      at: 2/65
      for:
        - name
        - author
    - work: kahhala
      at: 8/241
      for:
        - name
        - author
    - work: zirikli
      at: البيروني
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-qanun-al-masudi
  name:
    ar: القانون المسعودي
    en: al-Qanun al-Mas'udi
    translit: al-Qānūn al-Masʻūdī
  genres:
    - exact-sciences
  prominence: 3
  aliases:
    english-gloss:
      - The Masudic Canon
      - Canon Masudicus
      - The Mas'udi Canon
  translations:
    - language: ru
      title: Канон Мас'уда
  ids:
    openiti: 0440AbuRayhanBiruni.QanunMascudi
  sources:
    - work: hadiyya
      at: 2/65
      for:
        - name
        - author
    - work: zirikli
      at: البيروني
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tafhim-al-biruni
  name:
    ar: التفهيم لأوائل صناعة التنجيم
    en: al-Tafhim li-Awa'il Sina'at al-Tanjim
  genres:
    - exact-sciences
  prominence: 2
  aliases:
    english-title:
      - The Book of Instruction in the Elements of the Art of Astrology
  sources:
    - work: kashf
      at: 1/463
      for:
        - name
        - author
    - work: hadiyya
      at: 2/65
      for:
        - author
  review:
    status: model-labelled

- id: al-jamahir-fi-marifat-al-jawahir
  name:
    ar: الجماهر في معرفة الجواهر
    en: al-Jamahir fi Ma'rifat al-Jawahir
  genres:
    - other-sciences
  prominence: 2
  aliases:
    english-title:
      - The Book Most Comprehensive in Knowledge on Precious Stones
  editions:
    - shamela: 699
  ids:
    openiti: 0440AbuRayhanBiruni.Jamahir
  sources:
    - work: kahhala
      at: 8/241
      for:
        - name
        - author
    - work: zirikli
      at: البيروني
      for:
        - name
        - author
  review:
    status: model-labelled

- id: istiab-al-wujuh-al-mumkina
  name:
    ar: استيعاب الوجوه الممكنة في صنعة الأصطرلاب
    en: Isti'ab al-Wujuh al-Mumkina
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/66
      for:
        - author
  review:
    status: model-labelled

- id: al-saydana-fi-al-tibb
  name:
    ar: الصيدنة في الطب
    en: al-Saydana fi al-Tibb
  genres:
    - medicine
  prominence: 2
  aliases:
    english-title:
      - Al-Biruni's Book on Pharmacy and Materia Medica
  sources:
    - work: kahhala
      at: 8/241
      for:
        - author
  review:
    status: model-labelled

- id: tahdid-nihayat-al-amakin
  name:
    ar: تحديد نهايات الأماكن
    en: Tahdid Nihayat al-Amakin
  genres:
    - exact-sciences
    - geography
  prominence: 2
  aliases:
    english-title:
      - The Determination of the Coordinates of Positions for the Correction of Distances between Cities
  sources:
    - work: hadiyya
      at: 2/65
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mukhtar-al-ashar-wa-al-athar
  name:
    ar: مختار الأشعار والآثار
    en: Mukhtar al-Ash'ar wa-l-Athar
    translit: Mukhtār al-ashʻār wa-al-āthār
  genres:
    - literature
  prominence: 1
  sources:
    - work: kashf
      at: 2/1622
      for:
        - name
        - author
    - work: hadiyya
      at: 2/65
      for:
        - name
        - author
    - work: kahhala
      at: 8/241
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tashil-al-tastih-al-asturlabi
  name:
    ar: تسهيل التسطيح الأسطرلابي
    en: Tashil al-Tastih al-Asturlabi
    translit: Tashīl al-tasṭīḥ al-asṭurlābī
  genres:
    - exact-sciences
  prominence: 2
  ids:
    openiti: 0440AbuRayhanBiruni.TashilTastihAsturlabi
  sources:
    - work: hadiyya
      at: 2/66
      for:
        - author
    - work: fihrist
      at: work_4888
      for:
        - name
        - author
    - work: openiti
      at: 0440AbuRayhanBiruni.TashilTastihAsturlabi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: istikhraj-al-awtar
  name:
    ar: استخراج الأوتار في الدائرة
    en: Istikhraj al-Awtar fi al-Da'ira
    translit: Istikhrāj al-awtār fī al-dāʼirah
  genres:
    - exact-sciences
  prominence: 2
  ids:
    openiti: 0440AbuRayhanBiruni.IstikhrajAwtar
  sources:
    - work: zirikli
      at: البيروني
      for:
        - name
        - author
    - work: openiti
      at: 0440AbuRayhanBiruni.IstikhrajAwtar
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tamhid-al-mustaqarr
  name:
    ar: تمهيد المستقر لتحقيق معنى الممر
    en: Tamhid al-Mustaqarr li-Tahqiq Ma'na al-Mamarr
    translit: Tamhīd al-mustaqarr li-taḥqīq maʻná al-mamarr
  genres:
    - exact-sciences
  prominence: 2
  ids:
    openiti: 0440AbuRayhanBiruni.TamhidMustaqarr
  sources:
    - work: hadiyya
      at: 2/65
      for:
        - name
        - author
    - work: tdv
      at: biruni
      for:
        - name
        - author
    - work: openiti
      at: 0440AbuRayhanBiruni.TamhidMustaqarr
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ifrad-al-maqal
  name:
    ar: إفراد المقال في أمر الظلال
    en: Ifrad al-Maqal fi Amr al-Zilal
    translit: Ifrād al-maqāl fī amr al-ẓilāl
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/66
      for:
        - name
        - author
    - work: tdv
      at: biruni
      for:
        - name
        - author
  review:
    status: model-labelled

- id: maqalid-ilm-al-haya
  name:
    ar: مقاليد علم الهيئة
    en: Maqalid Ilm al-Hay'a
    translit: Maqālīd ʻilm al-hayʼah
  genres:
    - exact-sciences
  prominence: 2
  ids:
    openiti: 0440AbuRayhanBiruni.Maqalid
  sources:
    - work: openiti
      at: 0440AbuRayhanBiruni.Maqalid
      for:
        - name
        - author
  review:
    status: model-labelled

- id: rashikat-al-hind
  name:
    ar: راشيكات الهند
    en: Rashikat al-Hind
    translit: Rāshīkāt al-Hind
  genres:
    - exact-sciences
  prominence: 2
  ids:
    openiti: 0440AbuRayhanBiruni.RashikatHind
  sources:
    - work: openiti
      at: 0440AbuRayhanBiruni.RashikatHind
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-taallul-bi-ijalat-al-wahm
  name:
    ar: التعلل بإجالة الوهم في معاني النظم
    en: al-Ta'allul bi-Ijalat al-Wahm fi Ma'ani al-Nazm
    translit: al-Taʻallul bi-ijālat al-wahm fī maʻānī al-naẓm
  genres:
    - literature
  prominence: 1
  sources:
    - work: kashf
      at: 1/424
      for:
        - author
    - work: hadiyya
      at: 2/65
      for:
        - author
  review:
    status: model-labelled

- id: al-istishhad-bi-ikhtilaf-al-arsad
  name:
    ar: الاستشهاد باختلاف الأرصاد
    en: al-Istishhad bi-Ikhtilaf al-Arsad
    translit: al-Istishhād bi-ikhtilāf al-arṣād
  genres:
    - exact-sciences
  prominence: 1
  sources:
    - work: kashf
      at: 1/79
      for:
        - name
        - author
    - work: hadiyya
      at: 2/65
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tajrid-al-shuaat-wa-al-anwar
  name:
    ar: تجريد الشعاعات والأنوار
    en: Tajrid al-Shu'a'at wa-l-Anwar
    translit: Tajrīd al-shuʻāʻāt wa-al-anwār
  genres:
    - exact-sciences
  prominence: 1
  sources:
    - work: kashf
      at: 1/345
      for:
        - name
        - author
    - work: hadiyya
      at: 2/65
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tanbih-ala-sinaat-al-tamwih
  name:
    ar: التنبيه على صناعة التمويه
    en: al-Tanbih ala Sina'at al-Tamwih
    translit: al-Tanbīh ʻalá ṣināʻat al-tamwīh
  genres:
    - exact-sciences
  prominence: 1
  sources:
    - work: kashf
      at: 1/488
      for:
        - author
      says:
        name: التنبيه في صناعة التمويه
    - work: hadiyya
      at: 2/65
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tastih-al-suwar-wa-tabtih-al-kuwar
  name:
    ar: تسطيح الصور وتبطيح الكور
    en: Tastih al-Suwar wa-Tabtih al-Kuwar
  genres:
    - exact-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/66
      for:
        - name
        - author
    - work: tdv
      at: biruni
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ajaib-al-tabiiyya-wa-l-gharaib-al-sinaiyya
  name:
    ar: العجائب الطبيعية والغرائب الصناعية
    en: al-Aja'ib al-Tabi'iyya wa-l-Ghara'ib al-Sina'iyya
  genres:
    - other-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/65
      for:
        - author
    - work: kashf
      at: 2/1126
      for:
        - name
        - author
  review:
    status: model-labelled

- id: maqala-fi-sayr-sahmay-al-saada-wa-l-ghayb
  name:
    ar: مقالة في سير سهمي السعادة والغيب
    en: Maqala fi Sayr Sahmay al-Sa'ada wa-l-Ghayb
  genres:
    - exact-sciences
  prominence: 1
  sources:
    - work: fihrist
      at: work_5543
      for:
        - name
        - author
    - work: tdv
      at: biruni
      for:
        - name
        - author
  review:
    status: model-labelled

- id: dalail-al-qibla-al-biruni
  name:
    ar: دلائل القبلة للبيروني
    en: Dala'il al-Qibla li-l-Biruni
  genres:
    - exact-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/65
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ibtal-al-buhtan-bi-irad-al-burhan
  name:
    ar: إبطال البهتان بإيراد البرهان
    en: Ibtal al-Buhtan bi-Irad al-Burhan
  genres:
    - exact-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/65
      for:
        - name
        - author
  review:
    status: model-labelled

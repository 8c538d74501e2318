- id: ada-ma-wajaba-min-bayan-wad-al-waddain-fi-rajab
  name:
    ar: أداء ما وجب من بيان وضع الوضاعين في رجب
    en: Ada Ma Wajaba min Bayan Wad al-Wadda'in fi Rajab
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 23163
      editor: محمد زهير الشاويش
      publisher: المكتب الإسلامي
      year: 1419/1998
  ids:
    openiti: 0633IbnDihyaJumayyilKalbi.AdaMaWajaba
  sources:
    - work: openiti
      at: 0633IbnDihyaJumayyilKalbi.AdaMaWajaba
      for:
        - author
    - work: shamela
      at: "23163"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mutrib-min-ashar-ahl-al-maghrib
  name:
    ar: المطرب من أشعار أهل المغرب
    en: al-Mutrib min Ash'ar Ahl al-Maghrib
  genres:
    - literature
  prominence: 2
  editions:
    - shamela: 93
      publisher: دار العلم للجميع
      place: بيروت
      year: 1374/1955
      volumes: 1
  ids:
    openiti: 0633IbnDihyaJumayyilKalbi.MutribMinAshcar
  sources:
    - work: kashf
      at: 2/1718
      for:
        - name
        - author
    - work: hadiyya
      at: 1/786
      for:
        - name
        - author
    - work: kahhala
      at: 7/280
      for:
        - name
        - author
    - work: zirikli
      at: ابن دحية الكلبي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ma-wadaha-wa-istabana-fi-fadail-shahr-shaban
  name:
    ar: ما وضح واستبان في فضائل شهر شعبان
    en: Ma Wadaha wa-Istabana fi Fada'il Shahr Sha'ban
  genres:
    - hadith-collections
  prominence: 1
  editions:
    - shamela: 9593
      editor: جمال عزون
      publisher: مكتبة أضواء السلف
      place: الرياض
      year: 1424/2003
  ids:
    openiti: 0633IbnDihyaJumayyilKalbi.MaWadahaWaMaIstabana
  sources:
    - work: openiti
      at: 0633IbnDihyaJumayyilKalbi.MaWadahaWaMaIstabana
      for:
        - author
    - work: shamela
      at: "9593"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-nibras-fi-tarikh-khulafa-bani-al-abbas
  name:
    ar: النبراس في تاريخ خلفاء بني العباس
    en: al-Nibras fi Tarikh Khulafa Bani al-Abbas
    translit: al-Nibrās fī tārīkh khulafāʼ Banī al-ʻAbbās
  genres:
    - history
  prominence: 2
  ids:
    openiti: 0633IbnDihyaJumayyilKalbi.NibrasFiTarikh
  sources:
    - work: kashf
      at: 2/1923
      for:
        - author
      says:
        name: النبراس في تاريخ آل عباس
    - work: hadiyya
      at: 1/786
      for:
        - name
        - author
    - work: kahhala
      at: 7/280
      for:
        - author
      says:
        name: النبراس في تاريخ خلفاء آل عباس
    - work: zirikli
      at: ابن دحية الكلبي
      for:
        - name
        - author
    - work: openiti
      at: 0633IbnDihyaJumayyilKalbi.NibrasFiTarikh
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nihayat-al-sul-fi-khasais-al-rasul
  name:
    ar: نهاية السول في خصائص الرسول
    en: Nihayat al-Sul fi Khasa'is al-Rasul
    translit: Nihāyat al-sūl fī khaṣāʼiṣ al-Rasūl
  genres:
    - sira
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/786
      for:
        - name
        - author
    - work: idah
      at: 2/691
      for:
        - name
        - author
    - work: kahhala
      at: 7/280
      for:
        - name
        - author
    - work: zirikli
      at: ابن دحية الكلبي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-alam-al-mashhur
  name:
    ar: العلم المشهور في فضائل الأيام والشهور
    en: al-Alam al-Mashhur fi Fada'il al-Ayyam wa-l-Shuhur
    translit: al-ʻAlam al-mashhūr fī faḍāʼil al-ayyām wa-al-shuhūr
  genres:
    - piety
  prominence: 2
  sources:
    - work: kashf
      at: 2/1161
      for:
        - name
        - author
    - work: hadiyya
      at: 1/786
      for:
        - name
        - author
    - work: kahhala
      at: 7/280
      for:
        - name
        - author
    - work: tdv
      at: ibn-dihye-el-kelbi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ayat-al-bayyinat
  name:
    ar: الآيات البينات في ذكر ما في أعضاء رسول الله من المعجزات
    en: al-Ayat al-Bayyinat fi Dhikr ma fi A'da Rasul Allah min al-Mu'jizat
    translit: al-Āyāt al-bayyināt fī dhikr mā fī aʻḍāʼ Rasūl Allāh min al-muʻjizāt
  genres:
    - sira
  prominence: 2
  sources:
    - work: kashf
      at: 1/204
      for:
        - author
    - work: hadiyya
      at: 1/786
      for:
        - author
      says:
        name: الآيات البينات في ذكر ما في أعضاء النبي من المعجزات
    - work: zirikli
      at: ابن دحية الكلبي
      for:
        - author
  review:
    status: model-labelled

- id: tanbih-al-basair
  name:
    ar: تنبيه البصائر في أسماء أم الكبائر
    en: Tanbih al-Basa'ir fi Asma Umm al-Kaba'ir
    translit: Tanbīh al-baṣāʼir fī asmāʼ umm al-kabāʼir
  genres:
    - philology
  prominence: 2
  sources:
    - work: kashf
      at: 1/486
      for:
        - name
        - author
    - work: hadiyya
      at: 1/786
      for:
        - name
        - author
    - work: zirikli
      at: ابن دحية الكلبي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tanwir-fi-mawlid-al-siraj-al-munir
  name:
    ar: التنوير في مولد السراج المنير
    en: al-Tanwir fi Mawlid al-Siraj al-Munir
    translit: al-Tanwīr fī mawlid al-sirāj al-munīr
  genres:
    - sira
  prominence: 2
  sources:
    - work: kashf
      at: 1/502
      for:
        - name
        - author
    - work: hadiyya
      at: 1/786
      for:
        - name
        - author
    - work: tdv
      at: ibn-dihye-el-kelbi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mustawfa-fi-asma-al-mustafa
  name:
    ar: المستوفى في أسماء المصطفى
    en: al-Mustawfa fi Asma al-Mustafa
    translit: al-Mustawfá fī asmāʼ al-Muṣṭafá
  genres:
    - sira
  prominence: 2
  sources:
    - work: kashf
      at: 2/1675
      for:
        - name
        - author
    - work: hadiyya
      at: 1/786
      for:
        - name
        - author
  review:
    status: model-labelled

- id: alam-al-nasr-al-mubin
  name:
    ar: أعلام النصر المبين في المفاضلة بين أهلي صفين
    en: A'lam al-Nasr al-Mubin fi al-Mufadala bayna Ahlay Siffin
    translit: Aʻlām al-naṣr al-mubīn fī al-mufāḍalah bayna ahlay Ṣiffīn
  genres:
    - history
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/786
      for:
        - author
    - work: idah
      at: 1/103
      for:
        - author
    - work: kahhala
      at: 7/280
      for:
        - author
  review:
    status: model-labelled

- id: al-sarim-al-hindi-fi-al-radd-ala-al-kindi
  name:
    ar: الصارم الهندي في الرد على الكندي
    en: al-Sarim al-Hindi fi al-Radd ala al-Kindi
  genres:
    - philology
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/786
      for:
        - name
        - author
    - work: kashf
      at: 2/1070
      for:
        - name
        - author
  review:
    status: model-labelled

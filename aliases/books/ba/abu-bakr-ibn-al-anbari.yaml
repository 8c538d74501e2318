- id: al-zahir-ibn-al-anbari
  name:
    ar: الزاهر في معاني كلمات الناس
    en: al-Zahir fi Ma'ani Kalimat al-Nas
  genres:
    - philology
  prominence: 2
  aliases:
    short-title:
      - الزاهر
  editions:
    - shamela: 5644
      editor: حاتم صالح الضامن
      publisher: مؤسسة الرسالة
      place: بيروت
      year: 1412/1992
  ids:
    openiti: 0328AbuBakrIbnAnbari.ZahirFiMacani
  sources:
    - work: kashf
      at: 2/1422
      for:
        - author
  review:
    status: model-labelled

- id: al-addad-ibn-al-anbari
  name:
    ar: الأضداد
    en: al-Addad
  genres:
    - philology
  prominence: 2
  editions:
    - shamela: 17077
  ids:
    openiti: 0328AbuBakrIbnAnbari.Addad
  sources:
    - work: hadiyya
      at: 2/35
      for:
        - name
        - author
  review:
    status: model-labelled

- id: idah-al-waqf-wa-al-ibtida
  name:
    ar: إيضاح الوقف والابتداء
    en: Idah al-Waqf wa-l-Ibtida
  genres:
    - recitation
  prominence: 2
  editions:
    - shamela: 14255
      editor: محيي الدين عبد الرحمن رمضان
      publisher: مجمع اللغة العربية
      place: دمشق
      year: 1390/1971
      volumes: 2
  ids:
    openiti: 0328AbuBakrIbnAnbari.IdahWaqfWaIbtida
  sources:
    - work: kashf
      at: 1/210
      for:
        - name
        - author
    - work: hadiyya
      at: 2/35
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sharh-al-qasaid-al-sab
  name:
    ar: شرح القصائد السبع الطوال الجاهليات
    en: Sharh al-Qasa'id al-Sab al-Tiwal
  genres:
    - poetry
  prominence: 2
  aliases:
    short-title:
      - شرح القصائد السبع الطوال
  editions:
    - shamela: 124335
  relations:
    commentary-on:
      - al-muallaqat
  ids:
    openiti: 0328AbuBakrIbnAnbari.SharhQasaidSabc
  sources:
    - work: hadiyya
      at: 2/35
      for:
        - author
  review:
    status: model-labelled

- id: al-mudhakkar-wa-al-muannath-abu-bakr-ibn-al-anbari
  name:
    ar: المذكر والمؤنث
    en: al-Mudhakkar wa-l-Mu'annath
  genres:
    - philology
  prominence: 2
  editions:
    - shamela: 17819
      editor: محمد عبد الخالق عضيمة
      publisher: وزارة الأوقاف
      year: 1401/1981
      volumes: 2
  ids:
    openiti: 0328AbuBakrIbnAnbari.MudhakkarWaMuannath
  sources:
    - work: hadiyya
      at: 2/35
      for:
        - name
        - author
  review:
    status: model-labelled

- id: majlis-min-amali-ibn-al-anbari
  name:
    ar: مجلس من أمالي ابن الأنباري
    en: Majlis min Amali Ibn al-Anbari
  genres:
    - hadith-collections
  prominence: 1
  editions:
    - shamela: 26738
      editor: إبراهيم صالح
      publisher: دار البشائر
      year: 1994 CE
  ids:
    openiti: 0328AbuBakrIbnAnbari.MajlisMinAmali
  sources:
    - work: openiti
      at: 0328AbuBakrIbnAnbari.MajlisMinAmali
      for:
        - author
    - work: shamela
      at: "26738"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: adab-al-katib-li-abi-bakr-ibn-al-anbari
  name:
    ar: أدب الكاتب لأبي بكر ابن الأنباري
    en: Adab al-Katib li-Abi Bakr ibn al-Anbari
    translit: Adab al-kātib li-Abī Bakr ibn al-Anbārī
  genres:
    - philology
  prominence: 1
  sources:
    - work: kashf
      at: 1/48
      for:
        - name
        - author
    - work: hadiyya
      at: 2/35
      for:
        - name
        - author
    - work: kahhala
      at: 11/143
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-haat-fi-kitab-allah
  name:
    ar: الهاءات في كتاب الله
    en: al-Ha'at fi Kitab Allah
    translit: al-Hāʼāt fī Kitāb Allāh
  genres:
    - quranic-sciences
  prominence: 2
  sources:
    - work: kashf
      at: 2/1471
      for:
        - author
      says:
        name: كتاب الهاآت
    - work: hadiyya
      at: 2/35
      for:
        - author
      says:
        name: كتاب الهاءات
    - work: kahhala
      at: 11/143
      for:
        - name
        - author
    - work: tdv
      at: ibnul-enbari-ebu-bekir
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mushkil-fi-maani-al-quran
  name:
    ar: المشكل في معاني القرآن
    en: al-Mushkil fi Ma'ani al-Qur'an
    translit: al-Mushkil fī maʻānī al-Qurʼān
  genres:
    - quranic-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/35
      for:
        - name
        - author
    - work: idah
      at: 2/332
      for:
        - name
        - author
    - work: kahhala
      at: 11/143
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-lamat-li-abi-bakr-ibn-al-anbari
  name:
    ar: اللامات لأبي بكر ابن الأنباري
    en: al-Lamat li-Abi Bakr ibn al-Anbari
    translit: al-Lāmāt li-Abī Bakr ibn al-Anbārī
  genres:
    - grammar
  prominence: 1
  sources:
    - work: kashf
      at: 2/1453
      for:
        - name
        - author
    - work: hadiyya
      at: 2/35
      for:
        - name
        - author
    - work: idah
      at: 2/325
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sharh-khutbat-aisha-li-abi-bakr-ibn-al-anbari
  name:
    ar: شرح خطبة عائشة لأبي بكر ابن الأنباري
    en: Sharh Khutbat A'isha li-Abi Bakr ibn al-Anbari
    translit: Sharḥ khuṭbat ʻĀʼishah li-Abī Bakr ibn al-Anbārī
  genres:
    - philology
  prominence: 2
  ids:
    openiti: 0328AbuBakrIbnAnbari.KhutbatCaisha
  sources:
    - work: openiti
      at: 0328AbuBakrIbnAnbari.KhutbatCaisha
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-kafi-fi-al-nahw-li-abi-bakr-ibn-al-anbari
  name:
    ar: الكافي في النحو لأبي بكر ابن الأنباري
    en: al-Kafi fi al-Nahw li-Abi Bakr ibn al-Anbari
    translit: al-Kāfī fī al-naḥw li-Abī Bakr ibn al-Anbārī
  genres:
    - grammar
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/35
      for:
        - name
        - author
    - work: idah
      at: 2/259
      for:
        - name
        - author
    - work: kahhala
      at: 11/143
      for:
        - name
        - author
  review:
    status: model-labelled

- id: gharib-al-hadith-abu-bakr-ibn-al-anbari
  name:
    ar: غريب الحديث لأبي بكر ابن الأنباري
    en: Gharib al-Hadith li-Abi Bakr Ibn al-Anbari
  genres:
    - hadith-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 11/143
      for:
        - name
        - author
  review:
    status: model-labelled

- id: alifat-al-qat-wa-l-wasl-abu-bakr-ibn-al-anbari
  name:
    ar: ألفات القطع والوصل لأبي بكر ابن الأنباري
    en: Alifat al-Qat wa-l-Wasl li-Abi Bakr Ibn al-Anbari
  genres:
    - grammar
  prominence: 1
  sources:
    - work: idah
      at: 1/118
      for:
        - name
        - author
  review:
    status: model-labelled

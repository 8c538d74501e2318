- id: al-juz-al-rabi-min-rubai-al-tabiin
  name:
    ar: الجزء الرابع من رباعي التابعين
    en: al-Juz al-Rabi min Ruba'i al-Tabi'in
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 29793
  ids:
    openiti: 0581AbuMusaMadini.RubaciTabicin
  sources:
    - work: openiti
      at: 0581AbuMusaMadini.RubaciTabicin
      for:
        - author
    - work: shamela
      at: "29793"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-kalam-ala-hadith-al-istilqa
  name:
    ar: الكلام على حديث الاستلقاء
    en: al-Kalam ala Hadith al-Istilqa
  genres:
    - hadith-collections
  prominence: 1
  editions:
    - shamela: 21633
  ids:
    openiti: 0581AbuMusaMadini.KalamCalaHadithIstilqa
  sources:
    - work: openiti
      at: 0581AbuMusaMadini.KalamCalaHadithIstilqa
      for:
        - author
    - work: shamela
      at: "21633"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-lataif-min-daqaiq-al-maarif
  name:
    ar: اللطائف من دقائق المعارف في علوم الحفاظ الأعارف
    en: al-Lata'if min Daqa'iq al-Ma'arif
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 26878
      editor: أبو عبد الله محمد علي سمك
      publisher: دار الكتب العلمية
      year: 1420/1999
  ids:
    openiti: 0581AbuMusaMadini.Lataif
  sources:
    - work: idah
      at: 2/405
      for:
        - name
        - author
    - work: hadiyya
      at: 2/101
      for:
        - author
    - work: kahhala
      at: 11/76
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-majmu-al-mughith
  name:
    ar: المجموع المغيث في غريبي القرآن والحديث
    en: al-Majmu al-Mughith
  genres:
    - dictionaries
  prominence: 2
  aliases:
    short-title:
      - المجموع المغيث
  editions:
    - shamela: 17124
  relations:
    continuation-of:
      - al-gharibayn
  ids:
    openiti: 0581AbuMusaMadini.MajmucMughith
  sources:
    - work: kashf
      at: 2/1606
      for:
        - author
    - work: hadiyya
      at: 2/101
      for:
        - author
  review:
    status: model-labelled

- id: khasais-musnad-al-imam-ahmad
  name:
    ar: خصائص مسند الإمام أحمد
    en: Khasa'is Musnad al-Imam Ahmad
  genres:
    - hadith-sciences
  prominence: 2
  aliases:
    short-title:
      - خصائص المسند
  editions:
    - shamela: 11174
      publisher: مكتبة التوبة
      year: 1410/1990
  relations:
    study-of:
      - musnad-ahmad
  ids:
    openiti: 0581AbuMusaMadini.KhasaisMusnadAhmad
  sources:
    - work: zirikli
      at: أبو موسى المديني
      for:
        - author
    - work: openiti
      at: 0581AbuMusaMadini.KhasaisMusnadAhmad
      for:
        - author
    - work: shamela
      at: "11174"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: dhikr-ibn-abi-al-dunya
  name:
    ar: ذكر ابن أبي الدنيا وما وقع عاليا من حديثه
    en: Dhikr Ibn Abi al-Dunya
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 9510
      editor: أبو عبيدة مشهور بن حسن آل سلمان
      publisher: دار الخراز
      year: 1422/2001
  ids:
    openiti: 0581AbuMusaMadini.DhikrIbnAbiDunya
  sources:
    - work: openiti
      at: 0581AbuMusaMadini.DhikrIbnAbiDunya
      for:
        - author
    - work: shamela
      at: "9510"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: dhikr-al-imam-abi-abd-allah-ibn-manda
  name:
    ar: ذكر الإمام أبي عبد الله بن منده
    en: Dhikr al-Imam Abi Abd Allah ibn Manda
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 9523
      editor: عامر حسن صبري
      publisher: دار البشائر الإسلامية
      place: بيروت
      year: 1425/2004
  ids:
    openiti: 0581AbuMusaMadini.DhikrIbnMandah
  sources:
    - work: openiti
      at: 0581AbuMusaMadini.DhikrIbnMandah
      for:
        - author
    - work: shamela
      at: "9523"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tiwalat-al-akhbar
  name:
    ar: طوالات الأخبار
    en: Tiwalat al-Akhbar
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 21646
  ids:
    openiti: 0581AbuMusaMadini.TiwalatAkhbar
  sources:
    - work: kashf
      at: 2/1116
      for:
        - author
  review:
    status: model-labelled

- id: majlis-min-amali-abi-musa-al-madini
  name:
    ar: مجلس من أمالي أبي موسى المديني
    en: Majlis min Amali Abi Musa al-Madini
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 30324
  ids:
    openiti: 0581AbuMusaMadini.Amali
  sources:
    - work: shamela
      at: "30324"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: muntaha-raghabat-al-samiin
  name:
    ar: منتهى رغبات السامعين في عوالي أحاديث التابعين
    en: Muntaha Raghabat al-Sami'in
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 30790
  ids:
    openiti: 0581AbuMusaMadini.MuntahaRaghabat
  sources:
    - work: hadiyya
      at: 2/101
      for:
        - author
    - work: kahhala
      at: 11/76
      for:
        - author
  review:
    status: model-labelled

- id: nuzhat-al-huffaz
  name:
    ar: نزهة الحفاظ
    en: Nuzhat al-Huffaz
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 5995
      editor: عبد الرضى محمد عبد المحسن
      publisher: مؤسسة الكتب الثقافية
      place: بيروت
      year: 1406
  ids:
    openiti: 0581AbuMusaMadini.NuzhatHuffaz
  sources:
    - work: hadiyya
      at: 2/101
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-targhib-wa-l-tarhib-abu-musa-al-madini
  name:
    ar: الترغيب والترهيب لأبي موسى المديني
    en: al-Targhib wa-l-Tarhib li-Abi Musa al-Madini
  genres:
    - hadith-collections
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/100
      for:
        - name
        - author
    - work: kashf
      at: 1/401
      for:
        - name
        - author
  review:
    status: model-labelled

- id: dustur-al-mudhakkirin
  name:
    ar: دستور المذكرين
    en: Dustur al-Mudhakkirin
  genres:
    - piety
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/100
      for:
        - name
        - author
    - work: kashf
      at: 1/754
      for:
        - name
        - author
    - work: idah
      at: 1/472
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-asma-al-mushtaraka-bayna-al-rijal-wa-l-nisa
  name:
    ar: الأسماء المشتركة بين الرجال والنساء
    en: al-Asma al-Mushtaraka bayna al-Rijal wa-l-Nisa
  genres:
    - hadith-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/100
      for:
        - name
        - author
    - work: kashf
      at: 1/89
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tatimmat-marifat-al-sahaba
  name:
    ar: تتمة معرفة الصحابة
    en: Tatimmat Ma'rifat al-Sahaba
  genres:
    - biography
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/100
      for:
        - name
        - author
  review:
    status: model-labelled

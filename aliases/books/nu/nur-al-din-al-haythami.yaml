- id: majma-al-zawaid
  name:
    ar: مجمع الزوائد ومنبع الفوائد
    en: Majma al-Zawa'id
    translit: Majmaʻ al-zawāʼid wa-manbaʻ al-fawāʼid
  genres:
    - hadith-collections
    - takhrij
  prominence: 4
  aliases:
    short-title:
      - مجمع الزوائد
    english-gloss:
      - The Collection of Additions and the Source of Benefits
  editions:
    - shamela: 61
      editor: حسام الدين القدسي
      publisher: مكتبة القدسي
      place: القاهرة
      year: 1414/1994
      volumes: 10
      canonical: true
      reason: The complete text; the other row is partial.
    - shamela: 96615
      editor: حسين أسد
      publisher: دار المأمون للتراث
      volumes: 2
  relations:
    selection-from:
      - musnad-ahmad
      - musnad-al-bazzar
      - musnad-abi-yala
      - al-mujam-al-kabir
      - al-mujam-al-awsat
      - al-mujam-al-saghir
  ids:
    openiti: 0807NurDinHaythami.MajmacZawaid
  sources:
    - work: hadiyya
      at: 1/727
      for:
        - name
        - author
    - work: kahhala
      at: 7/45
      for:
        - name
        - author
    - work: zirikli
      at: الهيثمي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mawarid-al-zaman
  name:
    ar: موارد الظمآن إلى زوائد ابن حبان
    en: Mawarid al-Zam'an
  genres:
    - hadith-collections
  prominence: 2
  aliases:
    short-title:
      - موارد الظمآن
  editions:
    - shamela: 98126
      editor: حسين سليم أسد الداراني وعبده علي الكوشك
      publisher: دار الثقافة العربية
      place: دمشق
      year: 1411-1412/1990-1992
      volumes: 9
      canonical: true
      reason: The fuller, annotated edition.
    - shamela: 901
      editor: عبد الرزاق حمزة
      publisher: دار الكتب العلمية
      volumes: 1
  relations:
    selection-from:
      - sahih-ibn-hibban
  ids:
    openiti: 0807NurDinHaythami.MawaridZaman
  sources:
    - work: hadiyya
      at: 1/727
      for:
        - author
    - work: kahhala
      at: 7/45
      for:
        - author
  review:
    status: model-labelled

- id: kashf-al-astar
  name:
    ar: كشف الأستار عن زوائد البزار
    en: Kashf al-Astar
  genres:
    - hadith-collections
  prominence: 2
  aliases:
    short-title:
      - كشف الأستار
  editions:
    - shamela: 12862
      editor: حبيب الرحمن الأعظمي
      publisher: مؤسسة الرسالة
      place: بيروت
      year: 1399/1979
      volumes: 4
  relations:
    selection-from:
      - musnad-al-bazzar
  ids:
    openiti: 0807NurDinHaythami.KashfAstar
  sources:
    - work: openiti
      at: 0807NurDinHaythami.KashfAstar
      for:
        - author
    - work: shamela
      at: "12862"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-maqsad-al-ali
  name:
    ar: المقصد العلي في زوائد أبي يعلى الموصلي
    en: al-Maqsad al-Ali
  genres:
    - hadith-collections
  prominence: 2
  editions:
    - shamela: 21570
      editor: سيد كسروي حسن
      publisher: دار الكتب العلمية
      place: بيروت
      volumes: 4
  relations:
    selection-from:
      - musnad-abi-yala
  ids:
    openiti: 0807NurDinHaythami.MaqsadCali
  sources:
    - work: zirikli
      at: الهيثمي
      for:
        - name
        - author
    - work: openiti
      at: 0807NurDinHaythami.MaqsadCali
      for:
        - author
    - work: shamela
      at: "21570"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: taqrib-al-bughya
  name:
    ar: تقريب البغية بترتيب أحاديث الحلية
    en: Taqrib al-Bughya
  genres:
    - hadith-collections
  prominence: 1
  editions:
    - shamela: 645
      editor: محمد حسن محمد حسن إسماعيل
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1420/1999
      volumes: 3
  relations:
    selection-from:
      - hilyat-al-awliya
  sources:
    - work: kahhala
      at: 7/45
      for:
        - author
  review:
    status: model-labelled

- id: ghayat-al-maqsad-fi-zawaid-al-musnad
  name:
    ar: غاية المقصد في زوائد المسند
    en: Ghayat al-Maqsad fi Zawa'id al-Musnad
  genres:
    - hadith-collections
  prominence: 2
  editions:
    - shamela: 9567
      editor: خلاف محمود عبد السميع
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1421/2001
      volumes: 4
  relations:
    selection-from:
      - musnad-ahmad
  ids:
    openiti: 0807NurDinHaythami.GhayatMaqsad
  sources:
    - work: openiti
      at: 0807NurDinHaythami.GhayatMaqsad
      for:
        - author
    - work: shamela
      at: "9567"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: majma-al-bahrayn-fi-zawaid-al-mujamayn
  name:
    ar: مجمع البحرين في زوائد المعجمين الأوسط والصغير للطبراني
    en: Majma al-Bahrayn fi Zawa'id al-Mu'jamayn
  genres:
    - hadith-collections
  prominence: 2
  editions:
    - shamela: 1352
      editor: عبد القدوس بن محمد نذير
      publisher: مكتبة الرشد
      place: الرياض
      year: 1413/1992
      volumes: 9
  relations:
    selection-from:
      - al-mujam-al-awsat
      - al-mujam-al-saghir
  sources:
    - work: hadiyya
      at: 1/727
      for:
        - author
    - work: kahhala
      at: 7/45
      for:
        - author
  review:
    status: model-labelled

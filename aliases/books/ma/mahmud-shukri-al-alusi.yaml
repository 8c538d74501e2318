- id: mukhtasar-al-tuhfa-al-ithna-ashariyya
  name:
    ar: مختصر التحفة الاثني عشرية
    en: Mukhtasar al-Tuhfa al-Ithna Ashariyya
  genres:
    - sects
  prominence: 2
  editions:
    - shamela: 36091
      editor: محب الدين الخطيب
      publisher: المطبعة السلفية
  relations:
    abridgement-of:
      - al-tuhfa-al-ithna-ashariyya
  ids:
    openiti: 1342MahmudShukriAlusi.MukhtasarTuhfaIthnaCashariyya
  review:
    status: model-labelled

- id: al-suyuf-al-mushriqa
  name:
    ar: السيوف المشرقة ومختصر الصواقع المحرقة
    en: al-Suyuf al-Mushriqa
  genres:
    - sects
  prominence: 1
  editions:
    - shamela: 96337
      editor: مجيد الخليفة
      publisher: مكتبة الإمام البخاري
  ids:
    openiti: 1342MahmudShukriAlusi.Suyuf
  review:
    status: model-labelled

- id: sabb-al-adhab
  name:
    ar: صب العذاب على من سب الأصحاب
    en: Sabb al-Adhab
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 9775
      editor: عبد الله البخاري
      publisher: أضواء السلف
  ids:
    openiti: 1342MahmudShukriAlusi.SabbCadhab
  review:
    status: model-labelled

- id: iqd-al-durar-fi-sharh-mukhtasar-nukhbat-al-fikar
  name:
    ar: عقد الدرر في شرح مختصر نخبة الفكر
    en: Iqd al-Durar fi Sharh Mukhtasar Nukhbat al-Fikar
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 696
  review:
    status: model-labelled

- id: ghayat-al-amani-fi-al-radd-ala-al-nabhani
  name:
    ar: غاية الأماني في الرد على النبهاني
    en: Ghayat al-Amani fi al-Radd ala al-Nabhani
  genres:
    - creed
  prominence: 2
  editions:
    - shamela: 12034
      publisher: مكتبة الرشد
  ids:
    openiti: 1342MahmudShukriAlusi.GhayatAmani
  review:
    status: model-labelled

- id: fasl-al-khitab-fi-sharh-masail-al-jahiliyya
  name:
    ar: فصل الخطاب في شرح مسائل الجاهلية
    en: Fasl al-Khitab fi Sharh Masa'il al-Jahiliyya
  genres:
    - creed
  prominence: 2
  editions:
    - shamela: 30866
      editor: علي مخلوف
    - shamela: 9637
      editor: محب الدين الخطيب
    - shamela: 8549
      editor: يوسف السعيد
      canonical: true
      reason: The largest of the rows.
  relations:
    commentary-on:
      - masail-al-jahiliyya
  ids:
    openiti: 1342MahmudShukriAlusi.FaslKhitab
  review:
    status: model-labelled

- id: ma-dalla-alayhi-al-quran
  name:
    ar: ما دل عليه القرآن مما يعضد الهيئة الجديدة القويمة بالبرهان
    en: Ma Dalla alayhi al-Quran
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 5551
      editor: زهير الشاويش
      publisher: المكتب الإسلامي
  ids:
    openiti: 1342MahmudShukriAlusi.MaDallaCalayhiQuran
  review:
    status: model-labelled

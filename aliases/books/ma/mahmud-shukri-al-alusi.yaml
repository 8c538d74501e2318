- id: mukhtasar-al-tuhfa-al-ithna-ashariyya
  name:
    ar: مختصر التحفة الاثني عشرية
    en: Mukhtasar al-Tuhfa al-Ithna Ashariyya
  role: abridger
  genres:
    - sects
  prominence: 2
  editions:
    - shamela: 36091
      editor: محب الدين الخطيب
      publisher: المطبعة السلفية
      place: القاهرة
      year: 1373
      volumes: 1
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
      place: القاهرة
      year: 1429/2008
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
      publisher: مكتبة أضواء السلف
      place: الرياض
      year: 1417/1997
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
      publisher: مكتبة الرشد
      place: الرياض
      year: 1420/2000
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
      editor: أبو عبد الله الداني بن منير آل زهوي
      publisher: مكتبة الرشد
      place: الرياض
      year: 1422/2001
      volumes: 2
  ids:
    openiti: 1342MahmudShukriAlusi.GhayatAmani
  sources:
    - work: kahhala
      at: 12/169
      for:
        - name
        - author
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
      year: 1422
      volumes: 1
    - shamela: 9637
      editor: محب الدين الخطيب
      publisher: وزارة الشؤون الإسلامية والأوقاف والدعوة والإرشاد
      year: 1421
      volumes: 1
    - shamela: 8549
      editor: يوسف السعيد
      publisher: دار المجد
      year: 1425/2004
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
    en: Ma Dalla alayhi al-Qur'an
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 5551
      editor: زهير الشاويش
      publisher: المكتب الإسلامي
      year: 1391/1971
  ids:
    openiti: 1342MahmudShukriAlusi.MaDallaCalayhiQuran
  review:
    status: model-labelled

- id: bulugh-al-arab-fi-marifat-ahwal-al-arab
  name:
    ar: بلوغ الأرب في معرفة أحوال العرب
    en: Bulugh al-Arab fi Ma'rifat Ahwal al-Arab
    translit: Bulūgh al-arab fī maʻrifat aḥwāl al-ʻArab
  genres:
    - history
  prominence: 2
  sources:
    - work: idah
      at: 1/194
      for:
        - author
      says:
        name: بلوغ الارب في احوال العرب
    - work: kahhala
      at: 12/169
      for:
        - author
      says:
        name: بلوغ الإرب في أحوال العرب
    - work: tdv
      at: alusi-mahmud-sukri
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-darair-wa-ma-yasughu
  name:
    ar: الضرائر وما يسوغ للشاعر دون الناثر
    en: al-Dara'ir wa-ma Yasughu li-l-Sha'ir Duna al-Nathir
    translit: al-Ḍarāʼir wa-mā yasūghu lil-shāʻir dūna al-nāthir
  genres:
    - philology
  prominence: 2
  sources:
    - work: kahhala
      at: 12/169
      for:
        - name
        - author
    - work: tdv
      at: alusi-mahmud-sukri
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ithaf-al-amjad
  name:
    ar: إتحاف الأمجاد في ما يصح به الاستشهاد
    en: Ithaf al-Amjad fi ma Yasihhu Bihi al-Istishhad
    translit: Itḥāf al-amjād fī mā yaṣiḥḥu bihi al-istishhād
  genres:
    - philology
  prominence: 1
  ids:
    openiti: 1342MahmudShukriAlusi.IthafAmajid
  sources:
    - work: openiti
      at: 1342MahmudShukriAlusi.IthafAmajid
      for:
        - name
        - author
  review:
    status: model-labelled

- id: siyar-alam-al-nubala
  name:
    ar: سير أعلام النبلاء
    en: Siyar A'lam al-Nubala
  genres:
    - biography
  prominence: 5
  aliases:
    short-title:
      - السير
    english-gloss:
      - The Lives of Noble Figures
  editions:
    - shamela: 10906
      editor: شعيب الأرنؤوط
      publisher: الرسالة
      canonical: true
      reason: The Risala edition, whose volume and page numbers are usually cited.
    - shamela: 22669
      publisher: الحديث
  review:
    status: model-labelled

- id: takmilat-siyar-alam-al-nubala
  name:
    ar: تكملة سير أعلام النبلاء
    en: Takmilat Siyar A'lam al-Nubala
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 10907
  relations:
    continuation-of:
      - siyar-alam-al-nubala
  review:
    status: model-labelled

- id: tarikh-al-islam-al-dhahabi
  name:
    ar: تاريخ الإسلام
    en: Tarikh al-Islam
  genres:
    - history
    - biography
  prominence: 4
  aliases:
    full-title:
      - تاريخ الإسلام ووفيات المشاهير والأعلام
  editions:
    - shamela: 35100
      editor: بشار عواد معروف
      canonical: true
      reason: Bashshar Awwad Ma'ruf's critical edition.
    - shamela: 12397
      editor: تدمري
    - shamela: 22771
      publisher: التوفيقية
  review:
    status: model-labelled

- id: mizan-al-itidal
  name:
    ar: ميزان الاعتدال في نقد الرجال
    en: Mizan al-I'tidal
  genres:
    - biography
  prominence: 4
  aliases:
    short-title:
      - ميزان الاعتدال
  editions:
    - shamela: 1692
  review:
    status: model-labelled

- id: tadhkirat-al-huffaz
  name:
    ar: تذكرة الحفاظ
    en: Tadhkirat al-Huffaz
  genres:
    - biography
  prominence: 3
  aliases:
    popular-name:
      - طبقات الحفاظ
  editions:
    - shamela: 1583
  review:
    status: model-labelled

- id: al-kashif-al-dhahabi
  name:
    ar: الكاشف في معرفة من له رواية في الكتب الستة
    en: al-Kashif
  genres:
    - biography
  prominence: 3
  aliases:
    short-title:
      - الكاشف
  editions:
    - shamela: 2171
  relations:
    abridgement-of:
      - tahdhib-al-kamal
  review:
    status: model-labelled

- id: tadhhib-tahdhib-al-kamal
  name:
    ar: تذهيب تهذيب الكمال في أسماء الرجال
    en: Tadhhib Tahdhib al-Kamal
  genres:
    - biography
  prominence: 2
  aliases:
    short-title:
      - تذهيب التهذيب
      - تذهيب تهذيب الكمال
  editions:
    - shamela: 149213
  relations:
    abridgement-of:
      - tahdhib-al-kamal
  review:
    status: model-labelled

- id: al-mughni-fi-al-duafa
  name:
    ar: المغني في الضعفاء
    en: al-Mughni fi al-Du'afa
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 5836
  review:
    status: model-labelled

- id: al-kabair-al-dhahabi
  name:
    ar: الكبائر
    en: al-Kaba'ir
  genres:
    - piety
  prominence: 4
  aliases:
    english-title:
      - The Major Sins
  editions:
    - shamela: 6848
  review:
    status: model-labelled

- id: al-ibar-fi-khabar-man-ghabar
  name:
    ar: العبر في خبر من غبر
    en: al-Ibar fi Khabar man Ghabar
  genres:
    - history
  prominence: 3
  editions:
    - shamela: 25841
  relations:
    abridgement-of:
      - tarikh-al-islam-al-dhahabi
  review:
    status: model-labelled

- id: al-muqiza
  name:
    ar: الموقظة في علم مصطلح الحديث
    en: al-Muqiza
  genres:
    - hadith-sciences
  prominence: 3
  aliases:
    short-title:
      - الموقظة
  editions:
    - shamela: 8195
      editor: أبو غدة
      canonical: true
      reason: Abu Ghudda's edition, which is the one usually cited.
    - shamela: 147662
      publisher: ركائز
  review:
    status: model-labelled

- id: al-uluww-al-dhahabi
  name:
    ar: العلو للعلي الغفار
    en: al-Uluww li-al-Ali al-Ghaffar
  genres:
    - creed
  prominence: 3
  aliases:
    short-title:
      - العلو
  editions:
    - shamela: 6463
  review:
    status: model-labelled

- id: marifat-al-qurra-al-kibar
  name:
    ar: معرفة القراء الكبار على الطبقات والأعصار
    en: Ma'rifat al-Qurra al-Kibar
  genres:
    - biography
    - recitation
  prominence: 2
  aliases:
    short-title:
      - معرفة القراء الكبار
  editions:
    - shamela: 8349
  review:
    status: model-labelled

- id: al-muntaqa-min-minhaj-al-itidal
  name:
    ar: المنتقى من منهاج الاعتدال
    en: al-Muntaqa min Minhaj al-I'tidal
  genres:
    - creed
    - sects
  prominence: 2
  editions:
    - shamela: 6531
  relations:
    abridgement-of:
      - minhaj-al-sunna
  review:
    status: model-labelled

- id: man-tukullima-fihi
  name:
    ar: من تكلم فيه وهو موثق
    en: Man Tukullima fihi wa Huwa Muwaththaq
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 12095
      editor: الرحيلي
      canonical: true
      reason: The fullest text among the rows.
    - shamela: 1892
      editor: أمرير
  review:
    status: model-labelled

- id: al-arsh-al-dhahabi
  name:
    ar: العرش
    en: al-Arsh
  genres:
    - creed
  prominence: 2
  editions:
    - shamela: 7350
  review:
    status: model-labelled

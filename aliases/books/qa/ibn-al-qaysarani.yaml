- id: dhakhirat-al-huffaz
  name:
    ar: ذخيرة الحفاظ
    en: Dhakhirat al-Huffaz
  genres:
    - takhrij
  prominence: 2
  editions:
    - shamela: 6060
      editor: عبد الرحمن الفريوائي
      publisher: دار السلف
  relations:
    selection-from:
      - al-kamil-fi-duafa-al-rijal
  ids:
    openiti: 0507IbnQaysarani.DhakhiratHuffaz
  review:
    status: model-labelled

- id: tadhkirat-al-huffaz-ibn-al-qaysarani
  name:
    ar: تذكرة الحفاظ
    en: Tadhkirat al-Huffaz
  genres:
    - takhrij
  prominence: 1
  aliases:
    popular-name:
      - أطراف أحاديث كتاب المجروحين لابن حبان
  editions:
    - shamela: 1578
      editor: حمدي عبد المجيد السلفي
      publisher: دار الصميعي
  review:
    status: model-labelled

- id: atraf-al-gharaib-wa-al-afrad
  name:
    ar: أطراف الغرائب والأفراد
    en: Atraf al-Ghara'ib wa-l-Afrad
  genres:
    - takhrij
    - hadith-defects
  prominence: 2
  editions:
    - shamela: 6083
      publisher: دار الكتب العلمية
  relations:
    study-of:
      - al-afrad-al-daraqutni
  ids:
    openiti: 0507IbnQaysarani.AtrafGharaib
  review:
    status: model-labelled

- id: idah-al-ishkal
  name:
    ar: إيضاح الإشكال
    en: Idah al-Ishkal
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 5996
      editor: باسم الجوابرة
      publisher: مكتبة المعلا
  ids:
    openiti: 0507IbnQaysarani.IdahIshkal
  review:
    status: model-labelled

- id: al-ansab-al-muttafiqa
  name:
    ar: الأنساب المتفقة
    en: al-Ansab al-Muttafiqa
  genres:
    - genealogy
  prominence: 2
  aliases:
    popular-name:
      - المؤتلف والمختلف
  editions:
    - shamela: 21552
      publisher: ليدن
    - shamela: 5794
      editor: الحوت
      canonical: true
      reason: The largest of the rows.
  ids:
    openiti: 0507IbnQaysarani.AnsabMuttafiqa
  review:
    status: model-labelled

- id: al-sama-ibn-al-qaysarani
  name:
    ar: السماع
    en: al-Sama
  genres:
    - fiqh-topics
  prominence: 2
  editions:
    - shamela: 6277
      editor: أبو الوفا المراغي
      publisher: وزارة الأوقاف
  ids:
    openiti: 0507IbnQaysarani.Samac
  review:
    status: model-labelled

- id: al-manthur-min-al-hikayat-wa-al-sualat
  name:
    ar: المنثور من الحكايات والسؤالات
    en: al-Manthur min al-Hikayat wa-l-Su'alat
  genres:
    - hadith-collections
  prominence: 1
  editions:
    - shamela: 26876
      editor: جمال عزون
  ids:
    openiti: 0507IbnQaysarani.Manthur
  review:
    status: model-labelled

- id: masalat-al-tasmiya
  name:
    ar: مسألة التسمية
    en: Mas'alat al-Tasmiya
  genres:
    - hadith-collections
  prominence: 1
  editions:
    - shamela: 26591
      editor: عبد الله بن علي مرشد
      publisher: مكتبة الصحابة
  ids:
    openiti: 0507IbnQaysarani.MasalatTasmiyya
  review:
    status: model-labelled

- id: masalat-al-uluww-wa-al-nuzul-fi-al-hadith
  name:
    ar: مسألة العلو والنزول في الحديث
    en: Mas'alat al-Uluww wa-l-Nuzul fi al-Hadith
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 6002
      editor: صلاح الدين مقبول أحمد
      publisher: مكتبة ابن تيمية
  ids:
    openiti: 0507IbnQaysarani.MasalatCuluwwWaNuzul
  review:
    status: model-labelled

- id: marifat-al-tadhkira
  name:
    ar: معرفة التذكرة
    en: Ma'rifat al-Tadhkira
  genres:
    - hadith-defects
  prominence: 2
  aliases:
    full-title:
      - معرفة التذكرة في الأحاديث الموضوعة
  editions:
    - shamela: 6080
      editor: عماد الدين أحمد حيدر
      publisher: مؤسسة الكتب الثقافية
  ids:
    openiti: 0507IbnQaysarani.MacrifatTadhkira
  review:
    status: model-labelled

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
      canonical: true
      reason: The complete text; the other row is partial.
    - shamela: 96615
      editor: حسين أسد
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
      editor: حسين أسد
      canonical: true
      reason: The fuller, annotated edition.
    - shamela: 901
      editor: عبد الرزاق حمزة
  relations:
    selection-from:
      - sahih-ibn-hibban
  ids:
    openiti: 0807NurDinHaythami.MawaridZaman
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
  relations:
    selection-from:
      - musnad-al-bazzar
  ids:
    openiti: 0807NurDinHaythami.KashfAstar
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
  relations:
    selection-from:
      - musnad-abi-yala
  ids:
    openiti: 0807NurDinHaythami.MaqsadCali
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
  relations:
    selection-from:
      - hilyat-al-awliya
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
  relations:
    selection-from:
      - musnad-ahmad
  ids:
    openiti: 0807NurDinHaythami.GhayatMaqsad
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
  relations:
    selection-from:
      - al-mujam-al-awsat
      - al-mujam-al-saghir
  review:
    status: model-labelled

- id: al-tibyan-fi-irab-al-quran
  name:
    ar: التبيان في إعراب القرآن
    en: al-Tibyan fi I'rab al-Qur'an
    translit: al-Tibyān fī iʻrāb al-Qurʼān
  genres:
    - quranic-sciences
    - grammar
  prominence: 3
  aliases:
    popular-name:
      - إملاء ما من به الرحمن
  editions:
    - shamela: 22928
      editor: علي محمد البجاوي
      publisher: مطبعة عيسى البابي الحلبي
      volumes: 2
  ids:
    openiti: 0616MuhibbDinCukbari.TibyanFiIcrabQuran
  sources:
    - work: kashf
      at: 1/341
      for:
        - name
        - author
    - work: hadiyya
      at: 1/459
      for:
        - name
        - author
    - work: kahhala
      at: 6/46
      for:
        - author
  review:
    status: model-labelled

- id: al-lubab-fi-ilal-al-bina-wa-al-irab
  name:
    ar: اللباب في علل البناء والإعراب
    en: al-Lubab fi Ilal al-Bina wa-l-I'rab
  genres:
    - grammar
  prominence: 2
  editions:
    - shamela: 6986
      editor: عبد الإله النبهان
      publisher: دار الفكر
      place: دمشق
      year: 1416/1995
      volumes: 2
  ids:
    openiti: 0616MuhibbDinCukbari.Lubab
  sources:
    - work: kashf
      at: 2/1543
      for:
        - name
        - author
    - work: hadiyya
      at: 1/459
      for:
        - name
        - author
    - work: kahhala
      at: 6/46
      for:
        - name
        - author
  review:
    status: model-labelled

- id: irab-ma-yushkilu-min-alfaz-al-hadith
  name:
    ar: إعراب ما يشكل من ألفاظ الحديث
    en: I'rab Ma Yushkilu min Alfaz al-Hadith
  genres:
    - grammar
  prominence: 2
  aliases:
    short-title:
      - إعراب الحديث النبوي
    popular-name:
      - إتحاف الحثيث بإعراب ما يشكل من ألفاظ الحديث
  editions:
    - shamela: 7001
      publisher: مؤسسة المختار
      place: القاهرة
      year: 1420/1999
    - shamela: 14469
      editor: وحيد عبد السلام بالى ومحمد زكي عبد الديم
      publisher: دار ابن رجب
      year: 1418/1998
      canonical: true
      reason: The largest of the rows.
  ids:
    openiti: 0616MuhibbDinCukbari.IttihafHadith
  sources:
    - work: kashf
      at: 1/123
      for:
        - author
    - work: hadiyya
      at: 1/459
      for:
        - author
  review:
    status: model-labelled

- id: irab-lamiyyat-al-shanfara
  name:
    ar: إعراب لامية الشنفرى
    en: I'rab Lamiyyat al-Shanfara
  genres:
    - grammar
  prominence: 1
  editions:
    - shamela: 6998
      editor: محمد أديب عبد الواحد جمران
      publisher: المكتب الإسلامي
      place: بيروت
      year: 1404/1984
  relations:
    commentary-on:
      - lamiyyat-al-arab
  sources:
    - work: shamela
      at: "6998"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tabyin-an-madhahib-al-nahwiyyin
  name:
    ar: التبيين عن مذاهب النحويين البصريين والكوفيين
    en: al-Tabyin an Madhahib al-Nahwiyyin
  genres:
    - grammar
  prominence: 2
  editions:
    - shamela: 13786
      editor: عبد الرحمن بن سليمان العثيمين
      publisher: دار الغرب الإسلامي
      place: بيروت
      year: 1406/1986
  ids:
    openiti: 0616MuhibbDinCukbari.Tabyin
  sources:
    - work: shamela
      at: "13786"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sharh-diwan-al-mutanabbi-al-ukbari
  name:
    ar: شرح ديوان المتنبي
    en: Sharh Diwan al-Mutanabbi
  attribution: disputed
  attribution_note: It is printed under al-Ukbari's name, but has been argued to be by his pupil Ibn Adlan.
  genres:
    - literature
  prominence: 2
  aliases:
    popular-name:
      - التبيان في شرح الديوان
  editions:
    - shamela: 6908
  relations:
    commentary-on:
      - diwan-al-mutanabbi
  ids:
    openiti: 0616MuhibbDinCukbari.SharhDiwanMutanabbi
  sources:
    - work: hadiyya
      at: 1/459
      for:
        - name
        - author
  review:
    status: model-labelled

- id: masail-khilafiyya-fi-al-nahw
  name:
    ar: مسائل خلافية في النحو
    en: Masa'il Khilafiyya fi al-Nahw
  genres:
    - grammar
  prominence: 1
  editions:
    - shamela: 6996
      editor: محمد خير الحلواني
      publisher: دار الشرق العربي
      place: بيروت
      year: 1412/1992
  ids:
    openiti: 0616MuhibbDinCukbari.MasailKhilafiyya
  sources:
    - work: openiti
      at: 0616MuhibbDinCukbari.MasailKhilafiyya
      for:
        - author
    - work: shamela
      at: "6996"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-talqin-fi-al-nahw
  name:
    ar: التلقين في النحو
    en: al-Talqin fi al-Nahw
    translit: al-Talqīn fī al-naḥw
  genres:
    - grammar
  prominence: 2
  ids:
    openiti: 0616MuhibbDinCukbari.TalqinFiNahw
  sources:
    - work: hadiyya
      at: 1/459
      for:
        - name
        - author
    - work: tdv
      at: ukberi
      for:
        - name
        - author
    - work: openiti
      at: 0616MuhibbDinCukbari.TalqinFiNahw
      for:
        - name
        - author
  review:
    status: model-labelled

- id: masail-nahw-mufrada
  name:
    ar: مسائل نحو مفردة
    en: Masa'il Nahw Mufrada
    translit: Masāʼil naḥw mufradah
  genres:
    - grammar
  prominence: 2
  ids:
    openiti: 0616MuhibbDinCukbari.MasailNahwMufrada
  sources:
    - work: tdv
      at: ukberi
      for:
        - name
        - author
    - work: openiti
      at: 0616MuhibbDinCukbari.MasailNahwMufrada
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mashuf-al-mulam
  name:
    ar: المشوف المعلم
    en: al-Mashuf al-Mu'lam
    translit: al-Mashūf al-muʻlam
  genres:
    - dictionaries
  prominence: 2
  aliases:
    full-title:
      - المشوف المعلم في ترتيب الإصلاح على حروف المعجم
  sources:
    - work: kashf
      at: 2/1695
      for:
        - name
        - author
    - work: hadiyya
      at: 1/459
      for:
        - author
  review:
    status: model-labelled

- id: irab-al-qiraat-al-shawadhdh
  name:
    ar: إعراب القراءات الشواذ
    en: I'rab al-Qira'at al-Shawadhdh
    translit: Iʻrāb al-qirāʼāt al-shawādhdh
  genres:
    - recitation
    - grammar
  prominence: 2
  sources:
    - work: tdv
      at: ukberi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-istiab-fi-al-hisab
  name:
    ar: الاستيعاب في الحساب
    en: al-Isti'ab fi al-Hisab
  genres:
    - exact-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 6/46
      for:
        - name
        - author
    - work: kashf
      at: 1/81
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ishara-fi-al-nahw-al-ukbari
  name:
    ar: الإشارة في النحو لأبي البقاء العكبري
    en: al-Ishara fi al-Nahw li-Abi al-Baqa al-Ukbari
  genres:
    - grammar
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/459
      for:
        - name
        - author
    - work: kashf
      at: 1/98
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mujaz-fi-idah-al-shir-al-mulghaz
  name:
    ar: الموجز في إيضاح الشعر الملغز
    en: al-Mujaz fi Idah al-Shi'r al-Mulghaz
  genres:
    - philology
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/459
      for:
        - name
        - author
    - work: idah
      at: 2/604
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-nahid-fi-ilm-al-faraid
  name:
    ar: الناهض في علم الفرائض
    en: al-Nahid fi Ilm al-Fara'id
  genres:
    - inheritance
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/459
      for:
        - name
        - author
    - work: idah
      at: 2/617
      for:
        - name
        - author
  review:
    status: model-labelled

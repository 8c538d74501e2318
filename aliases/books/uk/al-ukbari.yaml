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
  ids:
    openiti: 0616MuhibbDinCukbari.TibyanFiIcrabQuran
  review:
    status: model-labelled

- id: al-lubab-fi-ilal-al-bina-wa-al-irab
  name:
    ar: اللباب في علل البناء والإعراب
    en: al-Lubab fi Ilal al-Bina wa al-I'rab
  genres:
    - grammar
  prominence: 2
  editions:
    - shamela: 6986
      editor: عبد الإله النبهان
      publisher: دار الفكر
  ids:
    openiti: 0616MuhibbDinCukbari.Lubab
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
    - shamela: 14469
      canonical: true
      reason: The largest of the rows.
  ids:
    openiti: 0616MuhibbDinCukbari.IttihafHadith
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
  relations:
    commentary-on:
      - lamiyyat-al-arab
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
  ids:
    openiti: 0616MuhibbDinCukbari.Tabyin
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
  ids:
    openiti: 0616MuhibbDinCukbari.MasailKhilafiyya
  review:
    status: model-labelled

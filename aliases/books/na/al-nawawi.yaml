- id: riyad-al-salihin
  name:
    ar: رياض الصالحين
    en: Riyad al-Salihin
    translit: Riyāḍ al-ṣāliḥīn
  genres:
    - hadith-collections
    - piety
  prominence: 5
  aliases:
    full-title:
      - رياض الصالحين من كلام سيد المرسلين
    english-title:
      - Gardens of the Righteous
      - The Meadows of the Righteous
    english-gloss:
      - Gardens of the Virtuous
      - Gardens of the Pious
  translations:
    - language: fr
      title: Les Jardins des vertueux
    - language: de
      title: Gärten der Tugendhaften
    - language: ru
      title: Сады праведных
    - language: id
      title: Taman Orang-orang Shalih
    - language: tr
      title: Riyâzü's-Sâlihîn
    - language: es
      title: Los jardines de los justos
  editions:
    - shamela: 12014
      publisher: الرسالة
      canonical: true
      reason: The widely circulated Risala printing.
    - shamela: 2348
      editor: ماهر الفحل
      publisher: دار ابن كثير
    - shamela: 512
      editor: الألباني
  ids:
    openiti: 0676Nawawi.RiyadSalihin
  review:
    status: model-labelled

- id: al-arbaun-al-nawawiyya
  name:
    ar: الأربعون النووية
    en: al-Arba'un al-Nawawiyya
    translit: al-Arbaʻūn al-Nawawīyah
  genres:
    - hadith-collections
  prominence: 5
  aliases:
    full-title:
      - الأربعون في مباني الإسلام وقواعد الأحكام
    popular-name:
      - الأربعين النووية
      - أربعين النووي
      - الأربعون حديثا النووية
      - متن الأربعين النووية
    english-title:
      - Forty Hadith
      - An-Nawawi's Forty Hadith
    english-gloss:
      - The Forty Traditions of al-Nawawi
  translations:
    - language: fr
      title: Les Quarante Hadiths
    - language: de
      title: Das Buch der vierzig Hadithe
    - language: tr
      title: Kırk Hadis
    - language: ru
      title: Сорок хадисов ан-Навави
    - language: id
      title: Hadits Arbain
    - language: ur
      title: اربعین نووی
  editions:
    - shamela: 12836
      publisher: دار المنهاج
      canonical: true
      reason: Al-Nawawi's own text, without Ibn Rajab's additions.
    - shamela: 147927
  ids:
    openiti: 0676Nawawi.ArbacunaNawawiyya
  review:
    status: model-labelled

- id: al-adhkar-al-nawawi
  name:
    ar: الأذكار
    en: al-Adhkar
    translit: al-Adhkār
  genres:
    - piety
    - hadith-collections
  prominence: 4
  aliases:
    full-title:
      - حلية الأبرار وشعار الأخيار في تلخيص الدعوات والأذكار
      - الأذكار المنتخبة من كلام سيد الأبرار
    popular-name:
      - الأذكار النووية
    english-title:
      - The Book of Remembrances
    english-gloss:
      - The Book of Invocations
  translations:
    - language: tr
      title: Dualar ve Zikirler
  editions:
    - shamela: 1956
      editor: عبد القادر الأرنؤوط
      canonical: true
      reason: The widely reprinted edition of Abd al-Qadir al-Arna'ut.
    - shamela: 13566
      editor: محيي الدين مستو
    - shamela: 10639
      publisher: ابن حزم
  ids:
    openiti: 0676Nawawi.Adhkar
  review:
    status: model-labelled

- id: sharh-al-nawawi-ala-muslim
  name:
    ar: المنهاج شرح صحيح مسلم بن الحجاج
    en: al-Minhaj Sharh Sahih Muslim
    translit: al-Minhāj sharḥ Ṣaḥīḥ Muslim ibn al-Ḥajjāj
  genres:
    - hadith-commentary
  prominence: 4
  aliases:
    short-title:
      - شرح صحيح مسلم
      - شرح مسلم
    popular-name:
      - شرح النووي على مسلم
      - صحيح مسلم بشرح النووي
      - شرح النووي
    english-gloss:
      - Al-Nawawi's Commentary on Sahih Muslim
  translations:
    - language: id
      title: Syarah Shahih Muslim
  editions:
    - shamela: 1711
  relations:
    commentary-on:
      - sahih-muslim
  ids:
    openiti: 0676Nawawi.MinhajFiSharhMuslim
  review:
    status: model-labelled

- id: al-majmu-sharh-al-muhadhdhab
  name:
    ar: المجموع شرح المهذب
    en: al-Majmu Sharh al-Muhadhdhab
    translit: al-Majmūʻ sharḥ al-Muhadhdhab
  genres:
    - shafii-fiqh
  prominence: 4
  aliases:
    short-title:
      - المجموع
      - شرح المهذب
    english-gloss:
      - "The Compendium: Commentary on the Muhadhdhab"
  editions:
    - shamela: 2186
      publisher: المنيرية
  relations:
    commentary-on:
      - al-muhadhdhab
  ids:
    openiti: 0676Nawawi.Majmuc
  review:
    status: model-labelled

- id: minhaj-al-talibin
  name:
    ar: منهاج الطالبين وعمدة المفتين
    en: Minhaj al-Talibin
    translit: Minhāj al-ṭālibīn wa-ʻumdat al-muftīn
  genres:
    - shafii-fiqh
  prominence: 4
  aliases:
    short-title:
      - منهاج الطالبين
      - المنهاج
    english-title:
      - "Minhaj et Talibin: A Manual of Muhammadan Law"
    english-gloss:
      - The Path of the Seekers
      - The Way of the Students
  translations:
    - language: fr
      title: Le Guide des zélés croyants
  editions:
    - shamela: 12096
      editor: عوض قاسم أحمد عوض
      publisher: دار الفكر
  relations:
    abridgement-of:
      - al-muharrar-al-rafii
  ids:
    openiti: 0676Nawawi.MinhajTalibin
  review:
    status: model-labelled

- id: rawdat-al-talibin
  name:
    ar: روضة الطالبين وعمدة المفتين
    en: Rawdat al-Talibin
    translit: Rawḍat al-ṭālibīn wa-ʻumdat al-muftīn
  genres:
    - shafii-fiqh
  prominence: 3
  aliases:
    short-title:
      - روضة الطالبين
      - الروضة
    english-gloss:
      - The Garden of the Seekers
      - The Meadow of the Students
  editions:
    - shamela: 499
  relations:
    abridgement-of:
      - fath-al-aziz
  ids:
    openiti: 0676Nawawi.RawdatTalibin
  review:
    status: model-labelled

- id: al-tibyan-fi-adab-hamalat-al-quran
  name:
    ar: التبيان في آداب حملة القرآن
    en: al-Tibyan fi Adab Hamalat al-Qur'an
    translit: al-Tibyān fī ādāb ḥamalat al-Qurʼān
  genres:
    - quranic-sciences
    - piety
  prominence: 4
  aliases:
    short-title:
      - التبيان
    english-title:
      - Etiquette with the Quran
    english-gloss:
      - The Exposition of the Etiquette of the Bearers of the Quran
  translations:
    - language: id
      title: Adab Penghafal Al-Qur'an
  editions:
    - shamela: 1969
  ids:
    openiti: 0676Nawawi.Tibyan
  review:
    status: model-labelled

- id: al-taqrib-wa-al-taysir
  name:
    ar: التقريب والتيسير
    en: al-Taqrib wa al-Taysir
    translit: al-Taqrīb wa-al-taysīr
  genres:
    - hadith-sciences
  prominence: 3
  aliases:
    full-title:
      - التقريب والتيسير لمعرفة سنن البشير النذير
    popular-name:
      - تقريب النواوي
  editions:
    - shamela: 5586
      editor: محمد عثمان الخشت
      publisher: دار الكتاب العربي
  relations:
    abridgement-of:
      - irshad-tullab-al-haqaiq
  ids:
    openiti: 0676Nawawi.Taqrib
  review:
    status: model-labelled

- id: irshad-tullab-al-haqaiq
  name:
    ar: إرشاد طلاب الحقائق إلى معرفة سنن خير الخلائق
    en: Irshad Tullab al-Haqa'iq
  genres:
    - hadith-sciences
  prominence: 2
  aliases:
    short-title:
      - إرشاد طلاب الحقائق
  editions:
    - shamela: 127654
  relations:
    abridgement-of:
      - muqaddimat-ibn-al-salah
  ids:
    openiti: 0676Nawawi.IrshadTullabHaqaiq
  review:
    status: model-labelled

- id: tahdhib-al-asma-wa-al-lughat
  name:
    ar: تهذيب الأسماء واللغات
    en: Tahdhib al-Asma wa al-Lughat
    translit: Tahdhīb al-asmāʼ wa-al-lughāt
  genres:
    - biography
    - dictionaries
  prominence: 3
  editions:
    - shamela: 9702
  ids:
    openiti: 0676Nawawi.TahdhibAsma
  review:
    status: model-labelled

- id: bustan-al-arifin-al-nawawi
  name:
    ar: بستان العارفين
    en: Bustan al-Arifin
    translit: Bustān al-ʻārifīn
  genres:
    - piety
  prominence: 3
  aliases:
    english-title:
      - The Garden of the Gnostics
  editions:
    - shamela: 12719
      publisher: دار الريان للتراث
  ids:
    openiti: 0676Nawawi.BustanCarifin
  review:
    status: model-labelled

- id: al-idah-fi-manasik-al-hajj
  name:
    ar: الإيضاح في مناسك الحج والعمرة
    en: al-Idah fi Manasik al-Hajj wa al-Umra
  genres:
    - shafii-fiqh
    - fiqh-topics
  prominence: 2
  editions:
    - shamela: 96232
      publisher: دار البشائر الإسلامية
  ids:
    openiti: 0676Nawawi.IdahFiManasikHajj
  review:
    status: model-labelled

- id: fatawa-al-nawawi
  name:
    ar: فتاوى النووي
    en: Fatawa al-Nawawi
  genres:
    - fatwas
    - shafii-fiqh
  prominence: 2
  aliases:
    popular-name:
      - المسائل المنثورة
  editions:
    - shamela: 497
      publisher: دار البشائر الإسلامية
  ids:
    openiti: 0676Nawawi.MasailManthura
  review:
    status: model-labelled

- id: khulasat-al-ahkam
  name:
    ar: خلاصة الأحكام
    en: Khulasat al-Ahkam
  genres:
    - hadith-collections
    - takhrij
  prominence: 2
  editions:
    - shamela: 5920
      publisher: مؤسسة الرسالة
  ids:
    openiti: 0676Nawawi.KhulasatAhkam
  review:
    status: model-labelled

- id: adab-al-fatwa-wa-al-mufti-wa-al-mustafti
  name:
    ar: آداب الفتوى والمفتي والمستفتي
    en: Adab al-Fatwa wa-l-Mufti wa-l-Mustafti
  genres:
    - usul-al-fiqh
  prominence: 2
  editions:
    - shamela: 6345
      editor: بسام عبد الوهاب الجابي
      publisher: دار الفكر
  relations:
    part-of:
      - al-majmu-sharh-al-muhadhdhab
  ids:
    openiti: 0676Nawawi.AdabFatwa
  review:
    status: model-labelled

- id: al-usul-wa-al-dawabit
  name:
    ar: الأصول والضوابط
    en: al-Usul wa-l-Dawabit
  genres:
    - legal-maxims
    - shafii-fiqh
  prominence: 2
  editions:
    - shamela: 6285
      editor: محمد حسن هيتو
      publisher: دار البشائر الإسلامية
  ids:
    openiti: 0676Nawawi.UsulWaDawabit
  review:
    status: model-labelled

- id: al-ijaz-fi-sharh-sunan-abi-dawud
  name:
    ar: الإيجاز في شرح سنن أبي داود
    en: al-Ijaz fi Sharh Sunan Abi Dawud
  genres:
    - hadith-commentary
  prominence: 2
  editions:
    - shamela: 5064
      publisher: الدار الأثرية
  relations:
    commentary-on:
      - sunan-abi-dawud
  ids:
    openiti: 0676Nawawi.IjazFiSharhSunanAbiDawud
  review:
    status: model-labelled

- id: tahrir-alfaz-al-tanbih
  name:
    ar: تحرير ألفاظ التنبيه
    en: Tahrir Alfaz al-Tanbih
  genres:
    - dictionaries
    - shafii-fiqh
  prominence: 2
  aliases:
    popular-name:
      - تحرير التنبيه
  editions:
    - shamela: 7043
      editor: عبد الغني الدقر
      publisher: دار القلم
  relations:
    commentary-on:
      - al-tanbih-al-shirazi
  ids:
    openiti: 0676Nawawi.TahrirAlfaz
  review:
    status: model-labelled

- id: juz-fihi-dhikr-itiqad-al-salaf-fi-al-huruf-wa-al-aswat
  name:
    ar: جزء فيه ذكر اعتقاد السلف في الحروف والأصوات
    en: Juz fihi Dhikr I'tiqad al-Salaf fi al-Huruf wa-l-Aswat
  attribution: disputed
  attribution_note: Its ascription to al-Nawawi is contested.
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 11137
      publisher: مكتبة الأنصار
  review:
    status: model-labelled

- id: daqaiq-al-minhaj
  name:
    ar: دقائق المنهاج
    en: Daqa'iq al-Minhaj
  genres:
    - shafii-fiqh
  prominence: 2
  editions:
    - shamela: 6134
      editor: إياد أحمد الغوج
      publisher: دار ابن حزم
  relations:
    commentary-on:
      - minhaj-al-talibin
  ids:
    openiti: 0676Nawawi.DaqaiqMinhaj
  review:
    status: model-labelled

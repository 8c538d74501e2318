- id: riyad-al-salihin
  name:
    ar: رياض الصالحين
    en: Riyad al-Salihin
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
  editions:
    - shamela: 12014
      publisher: الرسالة
      canonical: true
      reason: The widely circulated Risala printing.
    - shamela: 2348
      editor: ماهر الفحل
    - shamela: 512
      editor: الألباني
  review:
    status: model-labelled

- id: al-arbaun-al-nawawiyya
  name:
    ar: الأربعون النووية
    en: al-Arba'un al-Nawawiyya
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
  editions:
    - shamela: 12836
      canonical: true
      reason: Al-Nawawi's own text, without Ibn Rajab's additions.
    - shamela: 147927
  review:
    status: model-labelled

- id: al-adhkar-al-nawawi
  name:
    ar: الأذكار
    en: al-Adhkar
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
  editions:
    - shamela: 1956
      editor: عبد القادر الأرنؤوط
      canonical: true
      reason: The widely reprinted edition of Abd al-Qadir al-Arna'ut.
    - shamela: 13566
      editor: محيي الدين مستو
    - shamela: 10639
      publisher: ابن حزم
  review:
    status: model-labelled

- id: sharh-al-nawawi-ala-muslim
  name:
    ar: المنهاج شرح صحيح مسلم بن الحجاج
    en: al-Minhaj Sharh Sahih Muslim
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
  editions:
    - shamela: 1711
  relations:
    commentary-on:
      - sahih-muslim
  review:
    status: model-labelled

- id: al-majmu-sharh-al-muhadhdhab
  name:
    ar: المجموع شرح المهذب
    en: al-Majmu Sharh al-Muhadhdhab
  genres:
    - shafii-fiqh
  prominence: 4
  aliases:
    short-title:
      - المجموع
      - شرح المهذب
  editions:
    - shamela: 2186
  relations:
    commentary-on:
      - al-muhadhdhab
  review:
    status: model-labelled

- id: minhaj-al-talibin
  name:
    ar: منهاج الطالبين وعمدة المفتين
    en: Minhaj al-Talibin
  genres:
    - shafii-fiqh
  prominence: 4
  aliases:
    short-title:
      - منهاج الطالبين
      - المنهاج
    english-title:
      - "Minhaj et Talibin: A Manual of Muhammadan Law"
  editions:
    - shamela: 12096
  relations:
    abridgement-of:
      - al-muharrar-al-rafii
  review:
    status: model-labelled

- id: rawdat-al-talibin
  name:
    ar: روضة الطالبين وعمدة المفتين
    en: Rawdat al-Talibin
  genres:
    - shafii-fiqh
  prominence: 3
  aliases:
    short-title:
      - روضة الطالبين
      - الروضة
  editions:
    - shamela: 499
  relations:
    abridgement-of:
      - fath-al-aziz
  review:
    status: model-labelled

- id: al-tibyan-fi-adab-hamalat-al-quran
  name:
    ar: التبيان في آداب حملة القرآن
    en: al-Tibyan fi Adab Hamalat al-Qur'an
  genres:
    - quranic-sciences
    - piety
  prominence: 4
  aliases:
    short-title:
      - التبيان
    english-title:
      - Etiquette with the Quran
  editions:
    - shamela: 1969
  review:
    status: model-labelled

- id: al-taqrib-wa-al-taysir
  name:
    ar: التقريب والتيسير
    en: al-Taqrib wa al-Taysir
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
  relations:
    abridgement-of:
      - irshad-tullab-al-haqaiq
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
  review:
    status: model-labelled

- id: tahdhib-al-asma-wa-al-lughat
  name:
    ar: تهذيب الأسماء واللغات
    en: Tahdhib al-Asma wa al-Lughat
  genres:
    - biography
    - dictionaries
  prominence: 3
  editions:
    - shamela: 9702
  review:
    status: model-labelled

- id: bustan-al-arifin-al-nawawi
  name:
    ar: بستان العارفين
    en: Bustan al-Arifin
  genres:
    - piety
  prominence: 3
  aliases:
    english-gloss:
      - The Garden of the Gnostics
  editions:
    - shamela: 12719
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
  review:
    status: model-labelled

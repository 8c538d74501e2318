- id: ayat-al-hajj-fi-al-quran-al-karim
  name:
    ar: آيات الحج في القرآن الكريم
    en: Ayat al-Hajj fi al-Qur'an al-Karim
  genres:
    - tafsir
  prominence: 1
  editions:
    - shamela: 37746
  review:
    status: model-labelled

- id: ashrat-al-saa-al-kubra
  name:
    ar: أشراط الساعة الكبرى
    en: Ashrat al-Sa'a al-Kubra
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 37736
  review:
    status: model-labelled

- id: alam-al-quran
  name:
    ar: أعلام القرآن
    en: A'lam al-Qur'an
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 37747
  review:
    status: model-labelled

- id: al-ayyam-al-nadira-fi-al-sira-al-atira
  name:
    ar: الأيام النضرة في السيرة العطرة
    en: al-Ayyam al-Nadira fi al-Sira al-Atira
  genres:
    - sira
  prominence: 1
  editions:
    - shamela: 37741
  review:
    status: model-labelled

- id: al-taliq-ala-al-durra-al-mudia-fi-al-sira
  name:
    ar: التعليق على الدرة المضيئة في السيرة النبوية للمقدسي
    en: al-Ta'liq ala al-Durra al-Mudi'a fi al-Sira
  genres:
    - sira
  prominence: 1
  editions:
    - shamela: 37731
  review:
    status: model-labelled

- id: al-qutuf-al-daniya
  name:
    ar: القطوف الدانية
    en: al-Qutuf al-Daniya
  genres:
    - compendia
  prominence: 1
  editions:
    - shamela: 37742
  review:
    status: model-labelled

- id: bariq-al-mawaiz-al-minbariyya
  name:
    ar: بريق المواعظ المنبرية
    en: Bariq al-Mawa'iz al-Minbariyya
  genres:
    - compendia
  prominence: 1
  editions:
    - shamela: 37738
  review:
    status: model-labelled

- id: taammulat-quraniyya
  name:
    ar: تأملات قرآنية
    en: Ta'ammulat Qur'aniyya
  genres:
    - tafsir
  prominence: 1
  editions:
    - shamela: 37454
  review:
    status: model-labelled

- id: durus-salih-al-maghamisi
  name:
    ar: دروس الشيخ صالح المغامسي
    en: Durus Salih al-Maghamisi
  genres:
    - compendia
  prominence: 1
  editions:
    - shamela: 37431
  review:
    status: model-labelled

- id: silsilat-mahasin-al-tawil
  name:
    ar: سلسلة محاسن التأويل
    en: Silsilat Mahasin al-Ta'wil
  genres:
    - tafsir
  prominence: 1
  editions:
    - shamela: 37455
  review:
    status: model-labelled

- id: sharh-al-madaih-al-nabawiyya
  name:
    ar: شرح المدائح النبوية
    en: Sharh al-Mada'ih al-Nabawiyya
  genres:
    - sira
  prominence: 1
  editions:
    - shamela: 37737
  review:
    status: model-labelled

- id: sharh-kitab-al-riqaq-min-sahih-al-bukhari
  name:
    ar: شرح كتاب الرقاق من صحيح البخاري
    en: Sharh Kitab al-Riqaq min Sahih al-Bukhari
  genres:
    - hadith-commentary
  prominence: 1
  editions:
    - shamela: 37732
  relations:
    commentary-on:
      - sahih-al-bukhari
  review:
    status: model-labelled

- id: lataif-al-maarif-li-al-maghamisi
  name:
    ar: لطائف المعارف
    en: Lata'if al-Ma'arif
  genres:
    - compendia
  prominence: 1
  editions:
    - shamela: 37748
  review:
    status: model-labelled

- id: maalim-bayaniyya-fi-ayat-quraniyya
  name:
    ar: معالم بيانية في آيات قرآنية
    en: Ma'alim Bayaniyya fi Ayat Qur'aniyya
  genres:
    - tafsir
  prominence: 1
  editions:
    - shamela: 37743
  review:
    status: model-labelled

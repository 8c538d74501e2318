- id: man-la-yahduruhu-al-faqih
  name:
    ar: من لا يحضره الفقيه
    en: Man La Yahduruhu al-Faqih
  genres:
    - hadith-collections
    - jafari-fiqh
  prominence: 4
  primary_hadith: true
  review:
    status: model-labelled

- id: uyun-akhbar-al-rida
  name:
    ar: عيون أخبار الرضا
    en: Uyun Akhbar al-Rida
  genres:
    - hadith-collections
  prominence: 3
  review:
    status: model-labelled

- id: al-itiqadat-al-saduq
  name:
    ar: الاعتقادات في دين الإمامية
    en: al-I'tiqadat fi Din al-Imamiyya
  genres:
    - creed
  prominence: 2
  aliases:
    short-title:
      - الاعتقادات
    english-title:
      - A Shi'ite Creed
  review:
    status: model-labelled

- id: al-tawhid-al-saduq
  name:
    ar: كتاب التوحيد
    en: Kitab al-Tawhid
  genres:
    - creed
    - hadith-collections
  prominence: 2
  review:
    status: model-labelled

- id: kamal-al-din-al-saduq
  name:
    ar: كمال الدين وتمام النعمة
    en: Kamal al-Din wa Tamam al-Ni'ma
  genres:
    - creed
    - hadith-collections
  prominence: 2
  aliases:
    popular-name:
      - إكمال الدين وإتمام النعمة
  review:
    status: model-labelled

- id: ilal-al-sharai
  name:
    ar: علل الشرائع
    en: Ilal al-Shara'i
  genres:
    - hadith-collections
  prominence: 2
  review:
    status: model-labelled

- id: al-khisal-al-saduq
  name:
    ar: الخصال
    en: al-Khisal
  genres:
    - hadith-collections
  prominence: 2
  review:
    status: model-labelled

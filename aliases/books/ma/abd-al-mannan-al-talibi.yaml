- id: ibram-uqud-al-nikah
  name:
    ar: إبرام عقود النكاح عبر وسائل الاتصالات الحديثة
    en: Ibram Uqud al-Nikah
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 79
  review:
    status: model-labelled

- id: al-ightiyalat-abd-al-mannan-al-talibi
  name:
    ar: الاغتيالات
    en: al-Ightiyalat
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 53
  review:
    status: model-labelled

- id: al-amal-bi-al-aghlabiyya
  name:
    ar: العمل بالأغلبية
    en: al-Amal bi-l-Aghlabiyya
  genres:
    - governance
  prominence: 1
  editions:
    - shamela: 58
  review:
    status: model-labelled

- id: al-masail-al-jaliyya-fi-ahkam-al-udhiya
  name:
    ar: المسائل الجلية في أحكام الأضحية
    en: al-Masa'il al-Jaliyya fi Ahkam al-Udhiya
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 62
  review:
    status: model-labelled

- id: al-nujum-al-zahirat-fi-fadail-al-baqiyat-al-salihat
  name:
    ar: النجوم الزاهرات في فضائل الباقيات الصالحات
    en: al-Nujum al-Zahirat fi Fada'il al-Baqiyat al-Salihat
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 72
  review:
    status: model-labelled

- id: wa-hfazu-aymanakum
  name:
    ar: واحفظوا أيمانكم
    en: Wa-Hfazu Aymanakum
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 85
  review:
    status: model-labelled

- id: al-taysir-fi-al-qiraat
  name:
    ar: التيسير في القراءات السبع
    en: al-Taysir fi al-Qira'at al-Sab
  genres:
    - recitation
  prominence: 4
  aliases:
    short-title:
      - التيسير
  editions:
    - shamela: 5527
      canonical: true
      reason: The older printing, whose pages are usually cited.
    - shamela: 147812
      editor: الشغدلي
  review:
    status: model-labelled

- id: al-muqni-al-dani
  name:
    ar: المقنع في رسم مصاحف الأمصار
    en: al-Muqni fi Rasm Masahif al-Amsar
  genres:
    - quranic-sciences
  prominence: 3
  aliases:
    short-title:
      - المقنع
  editions:
    - shamela: 10918
  review:
    status: model-labelled

- id: jami-al-bayan-al-dani
  name:
    ar: جامع البيان في القراءات السبع
    en: Jami al-Bayan fi al-Qira'at al-Sab
  genres:
    - recitation
  prominence: 2
  editions:
    - shamela: 37649
  review:
    status: model-labelled

- id: al-muhkam-fi-naqt-al-masahif
  name:
    ar: المحكم في نقط المصاحف
    en: al-Muhkam fi Naqt al-Masahif
  genres:
    - quranic-sciences
  prominence: 2
  editions:
    - shamela: 5552
  review:
    status: model-labelled

- id: al-muktafa-fi-al-waqf
  name:
    ar: المكتفى في الوقف والابتدا
    en: al-Muktafa fi al-Waqf wa al-Ibtida
  genres:
    - recitation
  prominence: 2
  editions:
    - shamela: 26461
  review:
    status: model-labelled

- id: al-bayan-fi-add-ay-al-quran
  name:
    ar: البيان في عد آي القرآن
    en: al-Bayan fi Add Ay al-Quran
  genres:
    - quranic-sciences
  prominence: 2
  editions:
    - shamela: 5542
  review:
    status: model-labelled

- id: al-tahdid-fi-al-itqan
  name:
    ar: التحديد في الإتقان والتجويد
    en: al-Tahdid fi al-Itqan wa al-Tajwid
  genres:
    - recitation
  prominence: 2
  editions:
    - shamela: 26458
  review:
    status: model-labelled

- id: al-sunan-al-warida-fi-al-fitan
  name:
    ar: السنن الواردة في الفتن
    en: al-Sunan al-Warida fi al-Fitan
  genres:
    - hadith-collections
  prominence: 2
  editions:
    - shamela: 13034
  review:
    status: model-labelled

- id: al-sunna-al-khallal
  name:
    ar: السنة
    en: al-Sunna
    translit: al-Sunnah
  genres:
    - creed
  prominence: 3
  primary_hadith: true
  editions:
    - shamela: 1077
      editor: عطية الزهراني
      publisher: دار الراية
  ids:
    openiti: 0311AbuBakrKhallal.Sunna
  review:
    status: model-labelled

- id: ahkam-ahl-al-milal
  name:
    ar: أحكام أهل الملل والردة
    en: Ahkam Ahl al-Milal wa al-Ridda
  genres:
    - hanbali-fiqh
  prominence: 2
  aliases:
    short-title:
      - أحكام أهل الملل
  editions:
    - shamela: 9428
  ids:
    openiti: 0311AbuBakrKhallal.AhkamAhlMilal
  review:
    status: model-labelled

- id: ahkam-al-nisa
  name:
    ar: أحكام النساء
    en: Ahkam al-Nisa
  genres:
    - hanbali-fiqh
  prominence: 1
  editions:
    - shamela: 95563
  review:
    status: model-labelled

- id: al-amr-bi-al-maruf-wa-al-nahy-an-al-munkar-abu-bakr-al-khallal
  name:
    ar: الأمر بالمعروف والنهي عن المنكر
    en: al-Amr bi-l-Ma'ruf wa-l-Nahy an al-Munkar
  genres:
    - hanbali-fiqh
    - hadith-collections
  prominence: 2
  editions:
    - shamela: 8248
      editor: يحيى مراد
      publisher: دار الكتب العلمية
  ids:
    openiti: 0311AbuBakrKhallal.AmrBiMacruf
  review:
    status: model-labelled

- id: al-hathth-ala-al-tijara
  name:
    ar: الحث على التجارة
    en: al-Hathth ala al-Tijara
  genres:
    - hadith-collections
  prominence: 2
  aliases:
    full-title:
      - الحث على التجارة والصناعة والعمل
  editions:
    - shamela: 8213
      editor: الحداد
    - shamela: 805
      editor: العوضي
      canonical: true
      reason: The largest of the rows.
  ids:
    openiti: 0311AbuBakrKhallal.HaththCalaTijara
  review:
    status: model-labelled

- id: al-qiraa-inda-al-qubur
  name:
    ar: القراءة عند القبور
    en: al-Qira'a inda al-Qubur
  genres:
    - hanbali-fiqh
    - hadith-collections
  prominence: 1
  editions:
    - shamela: 8271
      editor: يحيى مراد
      publisher: دار الكتب العلمية
  ids:
    openiti: 0311AbuBakrKhallal.QiraaCindaQubur
  review:
    status: model-labelled

- id: al-wuquf-wa-al-tarajjul
  name:
    ar: الوقوف والترجل
    en: al-Wuquf wa-l-Tarajjul
  genres:
    - hanbali-fiqh
  prominence: 1
  aliases:
    full-title:
      - الوقوف والترجل من الجامع لمسائل الإمام أحمد بن حنبل
  editions:
    - shamela: 26883
      editor: سيد كسروي حسن
      publisher: دار الكتب العلمية
  ids:
    openiti: 0311AbuBakrKhallal.WuqufWaTarajjul
  review:
    status: model-labelled

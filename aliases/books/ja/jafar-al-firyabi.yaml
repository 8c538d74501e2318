- id: al-qadar-al-firyabi
  name:
    ar: القدر
    en: al-Qadar
  genres:
    - creed
  prominence: 2
  primary_hadith: true
  editions:
    - shamela: 11333
  ids:
    openiti: 0301AbuBakrFaryabi.Qadar
  review:
    status: model-labelled

- id: sifat-al-nifaq
  name:
    ar: صفة النفاق وذم المنافقين
    en: Sifat al-Nifaq wa Dhamm al-Munafiqin
  genres:
    - piety
  prominence: 2
  primary_hadith: true
  aliases:
    short-title:
      - صفة النفاق
    popular-name:
      - صفة المنافق
  editions:
    - shamela: 8235
      publisher: دار الصحابة للتراث
  ids:
    openiti: 0301AbuBakrFaryabi.SifatNifaq
  review:
    status: model-labelled

- id: dalail-al-nubuwwa-al-firyabi
  name:
    ar: دلائل النبوة
    en: Dala'il al-Nubuwwa
  genres:
    - sira
  prominence: 1
  editions:
    - shamela: 13116
  ids:
    openiti: 0301AbuBakrFaryabi.DalailNubuwwa
  review:
    status: model-labelled

- id: ahkam-al-idayn-jafar-al-firyabi
  name:
    ar: أحكام العيدين
    en: Ahkam al-Idayn
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 8276
      editor: مساعد سليمان راشد
      publisher: مكتبة العلوم والحكم
  ids:
    openiti: 0301AbuBakrFaryabi.AhkamCidayn
  review:
    status: model-labelled

- id: al-siyam-jafar-al-firyabi
  name:
    ar: الصيام
    en: al-Siyam
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 13040
      editor: عبد الوكيل الندوي
      publisher: الدار السلفية
  ids:
    openiti: 0301AbuBakrFaryabi.Siyam
  review:
    status: model-labelled

- id: fawaid-al-firyabi
  name:
    ar: فوائد الفريابي
    en: Fawa'id al-Firyabi
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 13050
      editor: عبد الوكيل الندوي
      publisher: الدار السلفية
  ids:
    openiti: 0301AbuBakrFaryabi.Fawaid
  review:
    status: model-labelled

- id: fadail-al-quran-jafar-al-firyabi
  name:
    ar: فضائل القرآن
    en: Fada'il al-Qur'an
  genres:
    - quranic-sciences
  prominence: 2
  primary_hadith: true
  editions:
    - shamela: 9320
      editor: يوسف عثمان فضل الله جبريل
      publisher: مكتبة الرشد
  ids:
    openiti: 0301AbuBakrFaryabi.FadailQuran
  review:
    status: model-labelled

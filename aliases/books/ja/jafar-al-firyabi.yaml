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
      editor: عبد الله بن حمد المنصور
      publisher: مكتبة أضواء السلف
      year: 1418/1997
  ids:
    openiti: 0301AbuBakrFaryabi.Qadar
  sources:
    - work: openiti
      at: 0301AbuBakrFaryabi.Qadar
      for:
        - author
    - work: shamela
      at: "11333"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sifat-al-nifaq
  name:
    ar: صفة النفاق وذم المنافقين
    en: Sifat al-Nifaq wa-Dhamm al-Munafiqin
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
      editor: أبو عبد الرحمن المصري الأثري
      publisher: دار الصحابة للتراث
      year: 1408/1988
  ids:
    openiti: 0301AbuBakrFaryabi.SifatNifaq
  sources:
    - work: zirikli
      at: الفريابي
      for:
        - name
        - author
    - work: openiti
      at: 0301AbuBakrFaryabi.SifatNifaq
      for:
        - author
    - work: shamela
      at: "8235"
      for:
        - name
        - author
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
      editor: عامر حسن صبري
      publisher: دار حراء
      place: مكة المكرمة
      year: 1406
  ids:
    openiti: 0301AbuBakrFaryabi.DalailNubuwwa
  sources:
    - work: zirikli
      at: الفريابي
      for:
        - name
        - author
    - work: openiti
      at: 0301AbuBakrFaryabi.DalailNubuwwa
      for:
        - author
    - work: shamela
      at: "13116"
      for:
        - name
        - author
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
      place: المدينة المنورة
      year: 1406
  ids:
    openiti: 0301AbuBakrFaryabi.AhkamCidayn
  sources:
    - work: openiti
      at: 0301AbuBakrFaryabi.AhkamCidayn
      for:
        - author
    - work: shamela
      at: "8276"
      for:
        - name
        - author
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
      place: بومباي
      year: 1412
  ids:
    openiti: 0301AbuBakrFaryabi.Siyam
  sources:
    - work: shamela
      at: "13040"
      for:
        - name
        - author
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
      place: بومباي
  ids:
    openiti: 0301AbuBakrFaryabi.Fawaid
  sources:
    - work: shamela
      at: "13050"
      for:
        - name
        - author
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
      place: الرياض
      year: 1409/1989
  ids:
    openiti: 0301AbuBakrFaryabi.FadailQuran
  sources:
    - work: zirikli
      at: الفريابي
      for:
        - name
        - author
    - work: openiti
      at: 0301AbuBakrFaryabi.FadailQuran
      for:
        - author
    - work: shamela
      at: "9320"
      for:
        - name
        - author
  review:
    status: model-labelled

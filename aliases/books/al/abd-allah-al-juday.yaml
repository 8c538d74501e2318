- id: tahrir-ulum-al-hadith
  name:
    ar: تحرير علوم الحديث
    en: Tahrir Ulum al-Hadith
  genres:
    - hadith-sciences
  prominence: 2
  editions:
    - shamela: 1416
      publisher: مؤسسة الريان
      place: بيروت
      year: 1424/2003
      volumes: 2
  review:
    status: model-labelled

- id: taysir-ilm-usul-al-fiqh
  name:
    ar: تيسير علم أصول الفقه
    en: Taysir Ilm Usul al-Fiqh
  genres:
    - usul-al-fiqh
  prominence: 2
  editions:
    - shamela: 22396
      publisher: مؤسسة الريان
      place: بيروت
      year: 1418/1997
  review:
    status: model-labelled

- id: al-aqida-al-salafiyya-fi-kalam-rabb-al-bariyya
  name:
    ar: العقيدة السلفية في كلام رب البرية وكشف أباطيل المبتدعة الردية
    en: al-Aqida al-Salafiyya fi Kalam Rabb al-Bariyya
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 122091
      publisher: دار الإمام مالك
      year: 1416/1995
  review:
    status: model-labelled

- id: al-muqaddimat-al-asasiyya-fi-ulum-al-quran
  name:
    ar: المقدمات الأساسية في علوم القرآن
    en: al-Muqaddimat al-Asasiyya fi Ulum al-Qur'an
  genres:
    - quranic-sciences
  prominence: 2
  editions:
    - shamela: 11521
      publisher: مركز البحوث الإسلامية
      year: 1422/2001
  review:
    status: model-labelled

- id: al-minhaj-al-mukhtasar-fi-ilmay-al-nahw-wa-al-sarf
  name:
    ar: المنهاج المختصر في علمي النحو والصرف
    en: al-Minhaj al-Mukhtasar fi Ilmay al-Nahw wa-l-Sarf
  genres:
    - grammar
  prominence: 1
  editions:
    - shamela: 121373
      publisher: مؤسسة الريان
      place: بيروت
      year: 1428/2007
  review:
    status: model-labelled

- id: umm-al-muminin-juwayriya-bint-al-harith
  name:
    ar: أم المؤمنين جويرية بنت الحارث
    en: Umm al-Mu'minin Juwayriya bint al-Harith
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 256
      publisher: دار القاسم
  review:
    status: model-labelled

- id: umm-al-muminin-hafsa-bint-umar
  name:
    ar: أم المؤمنين حفصة بنت عمر بن الخطاب
    en: Umm al-Mu'minin Hafsa bint Umar
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 36386
      publisher: دار القاسم
  review:
    status: model-labelled

- id: umm-al-muminin-khadija-bint-khuwaylid
  name:
    ar: أم المؤمنين خديجة بنت خويلد
    en: Umm al-Mu'minin Khadija bint Khuwaylid
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 95680
      publisher: دار القاسم
  review:
    status: model-labelled

- id: umm-al-muminin-zaynab-bint-jahsh
  name:
    ar: أم المؤمنين زينب بنت جحش
    en: Umm al-Mu'minin Zaynab bint Jahsh
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 36567
      publisher: دار القاسم
  review:
    status: model-labelled

- id: umm-al-muminin-zaynab-bint-khuzayma
  name:
    ar: أم المؤمنين زينب بنت خزيمة
    en: Umm al-Mu'minin Zaynab bint Khuzayma
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 23230
      publisher: دار القاسم
  review:
    status: model-labelled

- id: umm-al-muminin-sawda-bint-zama
  name:
    ar: أم المؤمنين سودة بنت زمعة
    en: Umm al-Mu'minin Sawda bint Zam'a
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 95676
      publisher: دار القاسم
  review:
    status: model-labelled

- id: umm-al-muminin-aisha-bint-abi-bakr
  name:
    ar: أم المؤمنين عائشة بنت أبي بكر
    en: Umm al-Mu'minin A'isha bint Abi Bakr
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 36561
      publisher: دار القاسم
  review:
    status: model-labelled

- id: umm-al-muminin-mariya-al-qibtiyya
  name:
    ar: أم المؤمنين مارية القبطية
    en: Umm al-Mu'minin Mariya al-Qibtiyya
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 36566
      publisher: دار القاسم
  review:
    status: model-labelled

- id: umm-al-muminin-maymuna-bint-al-harith
  name:
    ar: أم المؤمنين ميمونة بنت الحارث
    en: Umm al-Mu'minin Maymuna bint al-Harith
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 95679
      publisher: دار القاسم
  review:
    status: model-labelled

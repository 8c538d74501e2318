- id: ahammiyyat-al-dawa
  name:
    ar: أهمية الدعوة
    en: Ahammiyyat al-Da'wa
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 9026
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
  review:
    status: model-labelled

- id: al-imam-muhammad-ibn-abd-al-wahhab-fi-madinat-al-mawsil
  name:
    ar: الإمام محمد بن عبد الوهاب في مدينة الموصل
    en: al-Imam Muhammad ibn Abd al-Wahhab fi Madinat al-Mawsil
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 7550
      publisher: جامعة الإمام محمد بن سعود الإسلامية
      place: الرياض
      year: 1411/1991
  review:
    status: model-labelled

- id: al-rasul-al-qaid
  name:
    ar: الرسول القائد
    en: al-Rasul al-Qa'id
  genres:
    - sira
  prominence: 2
  editions:
    - shamela: 9824
      publisher: دار الفكر
      place: بيروت
      year: 1422
  review:
    status: model-labelled

- id: bayna-al-aqida-wa-al-qiyada
  name:
    ar: بين العقيدة والقيادة
    en: Bayna al-Aqida wa-l-Qiyada
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 8645
      publisher: دار القلم
      place: دمشق
      year: 1419/1998
  review:
    status: model-labelled

- id: qadat-fath-al-andalus
  name:
    ar: قادة فتح الأندلس
    en: Qadat Fath al-Andalus
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 29881
      publisher: مؤسسة علوم القرآن
      year: 1424/2003
      volumes: 2
  review:
    status: model-labelled

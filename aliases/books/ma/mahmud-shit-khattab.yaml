- id: ahammiyyat-al-dawa
  name:
    ar: أهمية الدعوة
    en: Ahammiyyat al-Da'wa
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 9026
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
  review:
    status: model-labelled

- id: awdat-al-ruh
  name:
    ar: عودة الروح
    en: Awdat al-Ruh
  genres:
    - literature
  prominence: 2
  aliases:
    english-title:
      - Return of the Spirit
  review:
    status: model-labelled

- id: yawmiyyat-naib-fi-al-aryaf
  name:
    ar: يوميات نائب في الأرياف
    en: Yawmiyyat Na'ib fi al-Aryaf
  genres:
    - literature
  prominence: 2
  aliases:
    english-title:
      - Diary of a Country Prosecutor
  review:
    status: model-labelled

- id: ahl-al-kahf
  name:
    ar: أهل الكهف
    en: Ahl al-Kahf
  genres:
    - literature
  prominence: 2
  aliases:
    english-title:
      - The People of the Cave
  review:
    status: model-labelled

- id: usfur-min-al-sharq
  name:
    ar: عصفور من الشرق
    en: Usfur min al-Sharq
  genres:
    - literature
  prominence: 2
  aliases:
    english-title:
      - Bird of the East
  review:
    status: model-labelled

- id: fann-al-adab-li-tawfiq-al-hakim
  name:
    ar: فن الأدب لتوفيق الحكيم
    en: Fann al-Adab li-Tawfiq al-Hakim
    translit: Fann al-adab li-Tawfīq al-Ḥakīm
  genres:
    - literature
  prominence: 2
  sources:
    - work: tdv
      at: tevfik-el-hakim
      for:
        - name
        - author
  review:
    status: model-labelled

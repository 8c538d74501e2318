- id: taqwim-al-sihha
  name:
    ar: تقويم الصحة
    en: Taqwim al-Sihha
  genres:
    - medicine
  prominence: 2
  aliases:
    english-gloss:
      - Tacuinum Sanitatis
  review:
    status: model-labelled

- id: dawat-al-atibba
  name:
    ar: دعوة الأطباء
    en: Da'wat al-Atibba
  genres:
    - medicine
    - literature
  prominence: 2
  aliases:
    english-title:
      - The Doctors' Dinner Party
  review:
    status: model-labelled

- id: risala-jamia-li-funun-nafia-fi-shira-al-raqiq
  name:
    ar: رسالة جامعة لفنون نافعة في شرى الرقيق وتقليب العبيد
    en: Risala Jami'a li-Funun Nafi'a fi Shira al-Raqiq
  genres:
    - literature
  prominence: 2
  aliases:
    short-title:
      - رسالة في شرى الرقيق وتقليب العبيد
  editions:
    - shamela: 972
  review:
    status: model-labelled

- id: hadaiq-al-haqaiq-fi-takmilat-al-shaqaiq
  name:
    ar: حدائق الحقائق في تكملة الشقائق
    en: Hada'iq al-Haqa'iq fi Takmilat al-Shaqa'iq
  language: tr
  genres:
    - biography
  prominence: 2
  relations:
    continuation-of:
      - al-shaqaiq-al-numaniyya
  review:
    status: model-labelled

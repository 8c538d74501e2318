- id: tanwir-al-absar
  name:
    ar: تنوير الأبصار وجامع البحار
    en: Tanwir al-Absar
    translit: Tanwīr al-abṣār wa-jāmiʻ al-biḥār
  genres:
    - hanafi-fiqh
  prominence: 3
  aliases:
    short-title:
      - تنوير الأبصار
  note: "Shamela has no separate copy, but has a commentary on it: al-Durr al-Mukhtar."
  review:
    status: model-labelled

- id: badhl-al-majhud-fi-tahrir-asilat-taghayyur-al-nuqud
  name:
    ar: بذل المجهود في تحرير أسئلة تغير النقود
    en: Badhl al-Majhud fi Tahrir As'ilat Taghayyur al-Nuqud
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 9282
      publisher: جامعة القدس
  ids:
    openiti: 1004ShamsDinTumurtashi.BadhlMajhud
  review:
    status: model-labelled

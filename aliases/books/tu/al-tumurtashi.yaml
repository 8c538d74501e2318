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
  sources:
    - work: kashf
      at: 1/501
      for:
        - name
        - author
    - work: kahhala
      at: 10/196
      for:
        - name
        - author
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
      editor: حسام الدين بن موسى عفانة
      publisher: جامعة القدس
      year: 1422/2001
  ids:
    openiti: 1004ShamsDinTumurtashi.BadhlMajhud
  sources:
    - work: openiti
      at: 1004ShamsDinTumurtashi.BadhlMajhud
      for:
        - author
    - work: shamela
      at: "9282"
      for:
        - name
        - author
  review:
    status: model-labelled

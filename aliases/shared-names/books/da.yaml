- names:
    - دلائل النبوة
    - Dala'il al-Nubuwwa
  type: book
  ask:
    - dalail-al-nubuwwa-al-bayhaqi
    - dalail-al-nubuwwa-abu-nuaym
    - dalail-al-nubuwwa-al-firyabi
    - dalail-al-nubuwwa-al-asbahani
    - dalail-al-nubuwwa-munqidh-al-saqqar
    - dalail-al-nubuwwa-abu-al-hasan-al-ashari
    - dalail-al-nubuwwa-abu-dawud
    - dalail-al-nubuwwa-al-tabarani
    - dalail-al-nubuwwa-abu-dharr-al-harawi
    - dalail-al-nubuwwa-li-al-mustaghfiri
    - dalail-al-nubuwwa-diya-al-din-al-maqdisi
    - dalail-al-nubuwwa-al-qaffal-al-shashi

- names:
    - الدار الآخرة
    - al-Dar al-Akhira
  type: book
  ask:
    - al-dar-al-akhira-umar-abd-al-kafi
    - al-dar-al-akhira-muhammad-hassan

- names:
    - دلائل القبلة
    - Dala'il al-Qibla
  type: book
  ask:
    - dalail-al-qibla
    - dalail-al-qibla-al-biruni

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

- names:
    - الدار الآخرة
    - al-Dar al-Akhira
  type: book
  ask:
    - al-dar-al-akhira-umar-abd-al-kafi
    - al-dar-al-akhira-muhammad-hassan

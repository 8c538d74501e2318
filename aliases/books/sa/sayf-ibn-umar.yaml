- id: al-fitna-wa-waqat-al-jamal
  name:
    ar: الفتنة ووقعة الجمل
    en: al-Fitna wa Waq'at al-Jamal
  genres:
    - history
  prominence: 2
  editions:
    - shamela: 7536
  ids:
    openiti: 0200SayfIbnCumar.Fitna
  note: A modern compilation of Sayf's reports from al-Tabari's history.
  review:
    status: model-labelled

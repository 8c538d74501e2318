id: uthman-ibn-al-makki-al-tuzari
name:
  ar: عثمان بن المكي التوزري
  en: Uthman ibn al-Makki al-Tuzari
died: 1350
prominence: 1
school: maliki
regions:
  - ifriqiya
ids:
  shamela: 2949
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled

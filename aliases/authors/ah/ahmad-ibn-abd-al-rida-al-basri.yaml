id: ahmad-ibn-abd-al-rida-al-basri
name:
  ar: أحمد بن عبد الرضا البصري
  en: Ahmad ibn Abd al-Rida al-Basri
died: after 1085
prominence: 1
tradition: twelver
fields:
  - traditionist
regions:
  - khurasan
  - south-asia
aliases:
  full:
    - أحمد بن عبد الرضا
  nisba:
    - البصري
ids:
  openiti: 1085IbnCabdRidaBasri
sources:
  - work: kahhala
    at: 1/273
    for:
      - name
    says:
      died: alive in 1085
  - work: openiti
    at: 1085IbnCabdRidaBasri
    for:
      - name
review:
  status: model-labelled

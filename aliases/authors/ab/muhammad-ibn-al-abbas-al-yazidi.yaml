id: muhammad-ibn-al-abbas-al-yazidi
name:
  ar: محمد بن العباس اليزيدي
  en: Muhammad ibn al-Abbas al-Yazidi
born: 228
died: 310
prominence: 1
regions:
  - iraq
aliases:
  full:
    - محمد بن العباس بن محمد
  kunya:
    - أبو عبد الله
  nisba:
    - اليزيدي
ids:
  shamela: 871
  openiti: 0310IbnCabbasYazidi
sources:
  - work: kahhala
    at: 10/121
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/29
    for:
      - name
    says:
      died: 313
  - work: shamela
    for:
      - died
review:
  status: model-labelled

id: muhammad-al-ghazali-al-saqqa
name:
  ar: محمد الغزالي السقا
  en: Muhammad al-Ghazali al-Saqqa
  translit: Muḥammad al-Ghazālī al-Saqqā
born: 1335
died: 1416
prominence: 3
tradition: sunni
fields:
  - preacher
  - thinker
regions:
  - egypt
teachers:
  - hasan-al-banna
  - mahmud-shaltut
aliases:
  known-as:
    - محمد الغزالي
  full:
    - محمد الغزالي بن أحمد السقا
  nisba:
    - الغزالي
    - السقا
    - المصري
ids:
  shamela: 486
  openiti: 1416MuhammadGhazali
note: Modern Egyptian preacher and writer, not Abu Hamid al-Ghazali.
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled

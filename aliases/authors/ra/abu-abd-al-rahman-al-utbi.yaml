id: abu-abd-al-rahman-al-utbi
name:
  ar: أبو عبد الرحمن العتبي
  en: Abu Abd al-Rahman al-Utbi
  translit: Abū ʻAbd al-Raḥmān al-ʻUtbī
died: 228
prominence: 2
fields:
  - litterateur
  - poet
regions:
  - iraq
aliases:
  full:
    - محمد بن عبيد الله بن عمرو
  nisba:
    - الأموي
    - البصري
sources:
  - work: kahhala
    at: 10/278
    for:
      - name
      - died
  - work: hadiyya
    at: 2/11
    for:
      - name
      - died
review:
  status: model-labelled

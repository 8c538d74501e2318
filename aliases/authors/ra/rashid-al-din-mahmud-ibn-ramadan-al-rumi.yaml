id: rashid-al-din-mahmud-ibn-ramadan-al-rumi
name:
  ar: رشيد الدين محمود بن رمضان الرومي
  en: Rashid al-Din Mahmud ibn Ramadan al-Rumi
died: after 616
prominence: 1
school: hanafi
fields:
  - jurist
aliases:
  full:
    - محمود بن رمضان
  kunya:
    - أبو عبد الله
  laqab:
    - رشيد الدين
  nisba:
    - الرومي
sources:
  - work: kahhala
    at: 12/164
    for:
      - name
      - school
    says:
      died: alive in 616
  - work: hadiyya
    at: 2/405
    for:
      - name
      - school
review:
  status: model-labelled

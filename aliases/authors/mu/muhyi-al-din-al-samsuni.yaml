id: muhyi-al-din-al-samsuni
name:
  ar: محيي الدين السامسوني
  en: Muhyi al-Din al-Samsuni
died: 919
prominence: 1
school: hanafi
fields:
  - theologian
regions:
  - anatolia
aliases:
  full:
    - محمد بن حسن بن عبد الصمد
  laqab:
    - محيي الدين
  nisba:
    - السامسوني
    - الرومي
sources:
  - work: kahhala
    at: 9/196
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 2/227
    for:
      - name
      - died
      - school
review:
  status: model-labelled

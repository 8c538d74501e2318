id: rukn-al-din-al-sinjari
name:
  ar: ركن الدين السنجاري
  en: Rukn al-Din al-Sinjari
died: 640 or 650
prominence: 1
fields:
  - litterateur
aliases:
  full:
    - محمود بن الحسين
  kunya:
    - أبو القاسم
  laqab:
    - ركن الدين
  nisba:
    - السنجاري
sources:
  - work: kahhala
    at: 12/159
    for:
      - name
    says:
      died: 650
  - work: hadiyya
    at: 2/405
    for:
      - name
    says:
      died: 640
review:
  status: model-labelled

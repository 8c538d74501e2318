id: wajih-al-din-al-arzanjani
name:
  ar: وجيه الدين الأرزنجاني
  en: Wajih al-Din al-Arzanjani
prominence: 1
school: hanafi
fields:
  - jurist
regions:
  - anatolia
aliases:
  full:
    - عمر بن عبد المحسن
  nisba:
    - الأرزنجاني
sources:
  - work: kahhala
    at: 7/295
    for:
      - name
      - school
    says:
      died: alive in 871
  - work: hadiyya
    at: 1/794
    for:
      - name
      - school
review:
  status: model-labelled

id: ala-al-din-al-samarqandi
name:
  ar: علاء الدين السمرقندي
  en: Ala al-Din al-Samarqandi
  translit: ʻAlāʼ al-Dīn al-Samarqandī
died: about 540
prominence: 3
school: hanafi
tradition: sunni
fields:
  - jurist
regions:
  - central-asia
teachers:
  - abu-al-muin-al-nasafi
aliases:
  full:
    - محمد بن أحمد
  kunya:
    - أبو بكر
  laqab:
    - علاء الدين
  nisba:
    - السمرقندي
    - الحنفي
ids:
  shamela: 426
  openiti: 0540IbnAhmadCalaDinSamarqandi
  wikidata: Q31303123
  tdv: semerkandi-alaeddin
sources:
  - work: kahhala
    at: 8/228
    says:
      died: 539
  - work: hadiyya
    at: 2/90
    for:
      - name
      - school
    says:
      died: 540
  - work: tdv
    at: semerkandi-alaeddin
    for:
      - name
      - teachers
review:
  status: model-labelled

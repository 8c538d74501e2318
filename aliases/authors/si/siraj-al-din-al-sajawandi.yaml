id: siraj-al-din-al-sajawandi
name:
  ar: سراج الدين السجاوندي
  en: Siraj al-Din al-Sajawandi
  translit: Sirāj al-Dīn al-Sajāwandī
died: about 600
prominence: 3
school: hanafi
tradition: sunni
fields:
  - jurist
aliases:
  known-as:
    - السجاوندي
  full:
    - محمد بن محمد بن عبد الرشيد
  kunya:
    - أبو طاهر
  laqab:
    - سراج الدين
  nisba:
    - السجاوندي
    - الحنفي
ids:
  tdv: secavendi-muhammed-b-muhammed
note: Hanafi writer on inheritance law, not the Qur'an scholar Ibn Tayfur al-Sajawandi.
sources:
  - work: kahhala
    at: 11/233
    for:
      - name
      - school
    says:
      died: alive about 596
  - work: hadiyya
    at: 2/106
    for:
      - name
      - died
      - school
  - work: tdv
    at: secavendi-muhammed-b-muhammed
    for:
      - name
review:
  status: model-labelled

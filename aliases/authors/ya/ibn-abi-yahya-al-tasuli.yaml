id: ibn-abi-yahya-al-tasuli
name:
  ar: ابن أبي يحيى التسولي
  en: Ibn Abi Yahya al-Tasuli
died: about 749
prominence: 1
school: maliki
fields:
  - jurist
regions:
  - morocco
aliases:
  full:
    - إبراهيم بن عبد الرحمن بن أبي بكر
  kunya:
    - أبو سالم
  nisba:
    - التسولي
    - المغربي
sources:
  - work: kahhala
    at: 1/44
    for:
      - name
      - school
    says:
      died: after 749
  - work: hadiyya
    at: 1/15
    for:
      - name
    says:
      died: 748
review:
  status: model-labelled

id: jamal-al-din-ibn-zahira
name:
  ar: جمال الدين ابن ظهيرة
  en: Jamal al-Din Ibn Zahira
  translit: Jamāl al-Dīn Ibn Ẓahīrah
died: 817 or 816
prominence: 2
school: shafii
fields:
  - traditionist
  - jurist
regions:
  - hijaz
aliases:
  full:
    - محمد بن عبد الله بن ظهيرة
  kunya:
    - أبو حامد
  nisba:
    - المخزومي
    - المكي
sources:
  - work: kahhala
    at: 10/221
    for:
      - name
    says:
      died: 816
  - work: hadiyya
    at: 2/182
    for:
      - name
    says:
      died: 817
review:
  status: model-labelled

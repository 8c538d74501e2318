id: al-hasan-ibn-rashiq-al-askari
name:
  ar: الحسن بن رشيق العسكري
  en: al-Hasan ibn Rashiq al-Askari
died: 370
prominence: 1
regions:
  - egypt
teachers:
  - al-nasai
aliases:
  kunya:
    - أبو محمد
  nisba:
    - العسكري
    - المصري
ids:
  shamela: 1871
  openiti: 0370IbnRashiqMisri
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled

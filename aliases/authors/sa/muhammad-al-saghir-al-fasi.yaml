id: muhammad-al-saghir-al-fasi
name:
  ar: محمد الصغير الفاسي
  en: Muhammad al-Saghir al-Fasi
  translit: Muḥammad al-Ṣaghīr al-Fāsī
born: 1058
died: 1134
prominence: 2
school: maliki
fields:
  - traditionist
regions:
  - morocco
aliases:
  full:
    - محمد بن عبد الرحمن بن عبد القادر
  kunya:
    - أبو عبد الله
  nisba:
    - الفهري
sources:
  - work: kahhala
    at: 10/143
    for:
      - name
      - born
      - died
  - work: kahhala
    at: 10/92
    for:
      - name
      - died
  - work: hadiyya
    at: 2/316
    for:
      - name
      - died
review:
  status: model-labelled

id: awad-ibn-nasr-al-misri
name:
  ar: عوض بن نصر المصري
  en: Awad ibn Nasr al-Misri
died: 747
prominence: 1
school: hanafi
regions:
  - egypt
aliases:
  full:
    - عوض بن نصر بن عبد الرحمن
  kunya:
    - أبو خلف
  laqab:
    - شرف الدين
  nisba:
    - المصري
sources:
  - work: kahhala
    at: 8/15
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/804
    for:
      - name
      - died
      - school
review:
  status: model-labelled

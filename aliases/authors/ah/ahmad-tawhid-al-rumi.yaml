id: ahmad-tawhid-al-rumi
name:
  ar: أحمد توحيد الرومي
  en: Ahmad Tawhid al-Rumi
died: 1286
prominence: 1
fields:
  - mathematician
regions:
  - anatolia
aliases:
  nisba:
    - الرومي
sources:
  - work: kahhala
    at: 1/180
    for:
      - name
      - died
  - work: hadiyya
    at: 1/187
    for:
      - name
      - died
review:
  status: model-labelled

id: hilali-al-jaghatai
name:
  ar: هلالي الجغتائي
  en: Hilali al-Jaghata'i
died: 936
prominence: 2
regions:
  - khurasan
aliases:
  laqab:
    - بدر الدين
  nisba:
    - الأسترابادي
ids:
  viaf: "22546363"
  tdv: hilali-i-cagatayi
sources:
  - work: hadiyya
    at: 2/233
    for:
      - died
  - work: tdv
    at: hilali-i-cagatayi
    for:
      - name
      - died
review:
  status: model-labelled

id: hafsa-bint-sirin
name:
  ar: حفصة بنت سيرين
  en: Hafsa bint Sirin
died: after 100
prominence: 2
regions:
  - iraq
aliases:
  kunya:
    - أم الهذيل
sources:
  - work: taqrib
    at: "8561"
    for:
      - name
      - died
review:
  status: model-labelled

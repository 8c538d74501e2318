id: khalil-al-laqqani
name:
  ar: خليل اللقاني
  en: Khalil al-Laqqani
  translit: Khalīl al-Laqqānī
died: 1104
prominence: 1
school: maliki
regions:
  - egypt
aliases:
  full:
    - خليل بن إبراهيم
  kunya:
    - أبو مفلح
  laqab:
    - غرس الدين
sources:
  - work: kahhala
    at: 4/110
    for:
      - name
      - died
  - work: hadiyya
    at: 1/354
    for:
      - name
      - died
review:
  status: model-labelled

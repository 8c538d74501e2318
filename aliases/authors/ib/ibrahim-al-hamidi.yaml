id: ibrahim-al-hamidi
name:
  ar: إبراهيم الحامدي
  en: Ibrahim al-Hamidi
died: 557
prominence: 2
tradition: ismaili
regions:
  - yemen
aliases:
  full:
    - إبراهيم بن الحسين
ids:
  openiti: 0557IbrahimBinHusaynHamidi
  tdv: hamidi-ibrahim-b-huseyin
sources:
  - work: kahhala
    at: 1/23
    for:
      - name
      - died
  - work: tdv
    at: hamidi-ibrahim-b-huseyin
    for:
      - name
      - died
review:
  status: model-labelled

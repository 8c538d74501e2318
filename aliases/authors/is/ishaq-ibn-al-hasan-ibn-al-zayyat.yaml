id: ishaq-ibn-al-hasan-ibn-al-zayyat
name:
  ar: إسحاق بن الحسن ابن الزيات
  en: Ishaq ibn al-Hasan Ibn al-Zayyat
died: after 440
prominence: 1
fields:
  - grammarian
regions:
  - andalus
aliases:
  full:
    - إسحاق بن الحسن
  nisba:
    - القرطبي
sources:
  - work: kahhala
    at: 2/232
    for:
      - name
      - died
  - work: hadiyya
    at: 1/200
    for:
      - name
    says:
      died: about 440
review:
  status: model-labelled

id: al-qasim-al-jurmuzi
name:
  ar: القاسم الجرموزي
  en: al-Qasim al-Jurmuzi
died: 1146
prominence: 1
tradition: zaydi
fields:
  - historian
  - litterateur
regions:
  - yemen
aliases:
  full:
    - القاسم بن الحسن
  nisba:
    - الجرموزي
    - الصنعاني
sources:
  - work: kahhala
    at: 8/97
    for:
      - name
      - died
  - work: hadiyya
    at: 1/834
    for:
      - name
    says:
      died: about 1147
review:
  status: model-labelled

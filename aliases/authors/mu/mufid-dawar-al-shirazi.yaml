id: mufid-dawar-al-shirazi
name:
  ar: مفيد داور الشيرازي
  en: Mufid Dawar al-Shirazi
died: after 1310
prominence: 1
tradition: twelver
fields:
  - jurist
  - poet
regions:
  - iran
aliases:
  nisba:
    - الشيرازي
sources:
  - work: kahhala
    at: 12/317
    for:
      - name
    says:
      died: 1310
  - work: hadiyya
    at: 2/469
    for:
      - name
      - died
review:
  status: model-labelled
